// Adds $by to each edge of the page graph that a run took, once however often
// it took it, and removes an edge that no run takes. Needs the space's lock.
MATCH (:Run {key: $run})-[:STEP]->(a:Action)
MATCH (a)-[:ON]->(:Screen)-[:OF]->(from:Page), (a)-[:RESULT]->(:Screen)-[:OF]->(to:Page)
WHERE a.link IS NOT NULL AND from <> to
WITH DISTINCT from, to, a.link AS label
MERGE (from)-[l:LEADS_TO {label: label}]->(to)
SET l.count = coalesce(l.count, 0) + $by
WITH l WHERE l.count <= 0
DELETE l
