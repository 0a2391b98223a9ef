// The plans that a full-text search finds, best first, but none of a failed run.
MATCH (:Space {key: $prefix, deleting: false})
CALL db.index.fulltext.queryNodes('plan_terms', $query, {limit: $limit}) YIELD node, score
MATCH (node)-[:FROM]->(r:Run)
WHERE coalesce(r.success, true)
RETURN node.data AS data ORDER BY score DESC
