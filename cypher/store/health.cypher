// Fails unless the graph takes writes. No row: it has not been migrated.
MATCH (s:Schema {key: 'waymark'})
SET s.version = s.version
RETURN s.version AS version
