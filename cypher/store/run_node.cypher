// A run without its steps, and the key of its task. No row: unknown run.
MATCH (r:Run {key: $run})-[:OF]->(t:Task)
RETURN r, t.key AS task
