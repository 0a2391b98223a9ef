// Ends a sweep: the name is free again.
MATCH (s:Space {key: $prefix})
SET s.name = s.name
WITH s WHERE s.deleting
DELETE s
