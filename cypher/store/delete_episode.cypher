// Deletes an episode and its decisions. Returns what they pointed to.
MATCH (e:Episode {key: $episode})
WITH e,
  COLLECT { MATCH (e)-[:DECIDED*0..1]->()-[:ON|ENDED_ON]->(s:Screen) RETURN DISTINCT s.key } AS screens,
  COLLECT { MATCH (e)-[:DECIDED*0..1]->()-[:SHOT]->(s:Screenshot) RETURN DISTINCT s.key } AS shots
CALL (e) { MATCH (e)-[:DECIDED]->(d:Decision) DETACH DELETE d }
DETACH DELETE e
RETURN screens, shots
