// Counts a run in or out of the edges between operators. An edge goes at zero.
UNWIND $feeds AS feed
MATCH (source:Operator {key: feed.from}), (user:Operator {key: feed.to})
MERGE (source)-[f:FEEDS]->(user)
SET f.count = coalesce(f.count, 0) + $by
WITH f WHERE f.count <= 0
DELETE f
