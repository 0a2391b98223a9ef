// Stores one decision with its screen. The first SET takes the episode's lock.
// No row: the episode is not at revision $from, or $record is no longer a successful run.
MATCH (e:Episode {key: $episode})
SET e.touched = $now
WITH e
WHERE e.revision = $from
  AND NOT EXISTS { (:Space {key: $prefix, deleting: true}) }
  AND ($record = '' OR EXISTS { (:Run {key: $record, success: true}) })
OPTIONAL MATCH (previous:Decision {key: $previous})
OPTIONAL MATCH (source:Action {key: $source})
SET e += $head, previous += $taken
MERGE (s:Screen {key: $screen.key}) ON CREATE SET s += $screen
CREATE (e)-[:DECIDED]->(d:Decision $decision)-[:ON]->(s)
FOREACH (a IN CASE WHEN source IS NULL THEN [] ELSE [source] END | CREATE (d)-[:FROM]->(a))
FOREACH (shot IN $shots |
  MERGE (p:Screenshot {key: shot.key}) ON CREATE SET p += shot
  CREATE (d)-[:SHOT]->(p))
RETURN 1 AS committed
