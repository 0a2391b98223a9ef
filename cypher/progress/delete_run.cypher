// Deletes a run's review and its plan.
MATCH (run:Run {key: $run})
CALL (run) { MATCH (run)<-[:OF]-(r:Review) DETACH DELETE r }
CALL (run) { MATCH (run)<-[:FROM]-(:Plan)-[:NEEDS*0..1]->(n) DETACH DELETE n }
