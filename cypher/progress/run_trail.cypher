// A run's steps in order, each with whether the next screen is its result. No row: unknown run.
MATCH (:Space {key: $prefix, deleting: false}), (r:Run {key: $run})
RETURN r {.task, .final} AS r, COLLECT {
  MATCH (r)-[:STEP]->(a:Action)
  RETURN a {.step, .screen_id, .screenshot_id, .action, joined: EXISTS { (a)-[:RESULT]->() }} ORDER BY a.step
} AS steps
