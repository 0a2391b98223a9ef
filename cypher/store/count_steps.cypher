// Adds to the reliability of recorded steps that still exist. Needs the space's lock.
UNWIND $counts AS count
MATCH (a:Action {key: count.action})
MERGE (f:Reliability {key: count.key})
  ON CREATE SET f.space = a.space, f.name = count.name, f.app_version = count.app_version, f.worked = 0, f.failed = 0
MERGE (a)-[:FARED]->(f)
SET f.worked = CASE WHEN f.worked + count.worked > 0 THEN f.worked + count.worked ELSE 0 END,
    f.failed = CASE WHEN f.failed + count.failed > 0 THEN f.failed + count.failed ELSE 0 END
WITH f WHERE f.worked + f.failed = 0
DETACH DELETE f
