// Creates a run, its task and its actions. Needs the space's lock, and the screens.
MERGE (t:Task {key: $task.key}) ON CREATE SET t += $task
FOREACH (app IN $apps |
  MERGE (p:App {key: app.key}) ON CREATE SET p += app
  MERGE (t)-[:IN]->(p))
CREATE (r:Run)-[:OF]->(t)
SET r = $run
WITH r
UNWIND $steps AS step
MATCH (before:Screen {key: step.on})
OPTIONAL MATCH (after:Screen {key: step.result})
CREATE (r)-[:STEP]->(a:Action)-[:ON]->(before)
SET a = step.action
FOREACH (s IN CASE WHEN after IS NULL THEN [] ELSE [after] END | CREATE (a)-[:RESULT]->(s))
WITH a, step
CALL (a, step) {
  UNWIND step.shots AS key
  MATCH (shot:Screenshot {key: key})
  CREATE (a)-[:SHOT]->(shot)
}
WITH a ORDER BY a.step
WITH collect(a) AS actions
UNWIND range(1, size(actions) - 1) AS i
WITH actions[i - 1] AS previous, actions[i] AS next
CREATE (previous)-[:NEXT]->(next)
