// One page, by name, of the operators whose key starts with $within and whose
// name or app holds every word.
MATCH (:Space {key: $prefix, deleting: false})
OPTIONAL MATCH (g:Gates {key: $prefix})
WITH g, COLLECT {
  MATCH (o:Operator)
  WHERE o.key STARTS WITH $within AND all(word IN $words WHERE toLower(o.name + ' ' + o.app) CONTAINS word)
  RETURN o ORDER BY o.name, o.key
} AS found
RETURN g.data AS gates, size(found) AS total, COLLECT {
  UNWIND found[$offset..$offset + $limit] AS o
  RETURN o {
    .data,
    routes: COLLECT { MATCH (o)-[:REALIZED_BY]->(r:Route) RETURN r.data ORDER BY r.position },
    feeds: COLLECT { MATCH (o)-[:FEEDS]->(fed:Operator) RETURN DISTINCT fed.id ORDER BY fed.id },
    failed: COLLECT { MATCH (o)-[:REALIZED_BY]->(:Route)-[:FROM]->(run:Run {success: false}) RETURN run.id }
  }
} AS operators
