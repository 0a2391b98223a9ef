// A run's trajectory: each action in turn. Double-click one to see its screens.
WITH $space AS space, $run AS id
MATCH (run:Run {id: id})-[:STEP]->(action:Action) WHERE space IN ['', run.space]
OPTIONAL MATCH (action)-[next:NEXT]->(following)
RETURN action, next, following
ORDER BY run.space, action.step
