// A task's records.
MATCH (:Task {key: $task})-[:ACTIVE]->(r:Run)
RETURN r
