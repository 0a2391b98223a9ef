// Records a finished migration. The version never goes down.
MERGE (s:Schema {key: 'waymark'})
SET s.name = 'Waymark schema'
SET s.version = CASE WHEN s.version > $version THEN s.version ELSE $version END
