// Deletes a run, its actions and their counts. Returns what they pointed to.
MATCH (r:Run {key: $run})
WITH r,
  COLLECT { MATCH (r)-[:STEP]->(:Action)-[:ON|RESULT]->(s:Screen) RETURN DISTINCT s.key } AS screens,
  COLLECT { MATCH (r)-[:STEP]->(:Action)-[:SHOT]->(s:Screenshot) RETURN DISTINCT s.key } AS shots
CALL (r) { MATCH (r)-[:STEP]->(:Action)-[:FARED]->(f:Reliability) DETACH DELETE f }
CALL (r) { MATCH (r)-[:STEP]->(a:Action) DETACH DELETE a }
DETACH DELETE r
RETURN screens, shots
