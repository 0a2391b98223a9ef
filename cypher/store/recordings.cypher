// The actions of those runs that exist, with the ids of their screens.
UNWIND $keys AS key
MATCH (r:Run {key: key})
RETURN r.id AS id, r.fingerprint AS fingerprint, r.task AS task, r.final AS final,
  COLLECT { MATCH (r)-[:STEP]->(a:Action) RETURN a {.step, .action, .screen_id} ORDER BY a.step } AS steps
