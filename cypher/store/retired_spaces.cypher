// The spaces whose sweep has not ended.
MATCH (s:Space {deleting: true})
RETURN s.space AS space
