// Every space, with its size.
MATCH (s:Space {deleting: false})
RETURN s.space AS name,
  COUNT { MATCH (r:Run) WHERE r.order STARTS WITH s.key } AS runs,
  COUNT { MATCH (e:Episode) WHERE e.order STARTS WITH s.key } AS episodes
ORDER BY name
