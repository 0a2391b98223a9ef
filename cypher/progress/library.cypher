// Some operators with all their routes, and the space's gates.
OPTIONAL MATCH (g:Gates {key: $prefix})
RETURN g.data AS gates, COLLECT {
  UNWIND $keys AS key
  MATCH (o:Operator {key: key})
  RETURN o {.data, routes: COLLECT { MATCH (o)-[:REALIZED_BY]->(r:Route) RETURN r.data ORDER BY r.position }}
} AS operators
