// The number of migrations applied. No row: an empty graph.
MATCH (s:Schema {key: 'waymark'})
RETURN s.version AS version
