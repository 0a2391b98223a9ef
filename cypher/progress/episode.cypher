// An episode's requirements and evidence, each in order. No row: unknown episode.
MATCH (:Space {key: $prefix, deleting: false}), (e:Episode {key: $episode, space: $space})
RETURN COLLECT { MATCH (e)-[:NEEDS]->(r:Requirement) RETURN r.data ORDER BY r.position } AS requirements,
  COLLECT { MATCH (e)-[:HAS]->(v:Evidence) RETURN v.data ORDER BY v.position } AS evidence
