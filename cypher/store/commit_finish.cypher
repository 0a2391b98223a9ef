// Closes an episode. The first SET takes its lock. No row: it is not at revision $from.
MATCH (e:Episode {key: $episode})
SET e.touched = $now
WITH e WHERE e.revision = $from
OPTIONAL MATCH (previous:Decision {key: $previous})
SET e += $head, previous += $taken
FOREACH (screen IN $screens |
  MERGE (s:Screen {key: screen.key}) ON CREATE SET s += screen
  CREATE (e)-[:ENDED_ON]->(s))
FOREACH (shot IN $shots |
  MERGE (p:Screenshot {key: shot.key}) ON CREATE SET p += shot
  CREATE (e)-[:SHOT]->(p))
RETURN 1 AS committed
