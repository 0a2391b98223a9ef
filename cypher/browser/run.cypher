// A run's trajectory: each action in turn, and the page it was taken on.
WITH $space AS space, $run AS id
MATCH (run:Run {id: id}) WHERE space IN ['', run.space]
MATCH start = (run)-[:STEP]->(first:Action {step: 0})
MATCH trajectory = (first)-[:NEXT*0..]->(last:Action) WHERE NOT (last)-[:NEXT]->()
RETURN start, trajectory
