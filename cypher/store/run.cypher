// A run with its steps and their reliability. No row: unknown run.
MATCH (:Space {key: $prefix, deleting: false}), (r:Run {key: $run})
RETURN r, COLLECT {
  MATCH (r)-[:STEP]->(a:Action)
  RETURN {action: a, reliability: [(a)-[:FARED]->(f:Reliability) | f]} ORDER BY a.step
} AS steps
