// From here on nothing of the space can be read or written.
MERGE (s:Space {key: $prefix})
SET s.space = $space, s.name = $space, s.deleting = true
