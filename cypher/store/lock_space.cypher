// Creates the space if need be, and holds its lock until the transaction ends.
MERGE (s:Space {key: $key})
  ON CREATE SET s.space = $space, s.name = $space, s.deleting = false
SET s.name = $space
RETURN s.deleting AS deleting
