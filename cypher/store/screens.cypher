// The compressed trees of those screens that exist.
MATCH (:Space {key: $prefix, deleting: false})
UNWIND $keys AS key
MATCH (s:Screen {key: key})
RETURN s.id AS id, s.tree AS tree
