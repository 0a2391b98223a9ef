// Stores operators with exactly the routes that each lists, of which only the
// changed are written. An operator left without a route goes. Needs the space's lock.
UNWIND $operators AS item
MERGE (o:Operator {key: item.props.key})
SET o = item.props
WITH o, item
CALL (o, item) {
  MATCH (o)-[:REALIZED_BY]->(r:Route) WHERE NOT r.key IN item.keep
  DETACH DELETE r
}
CALL (o, item) {
  UNWIND item.routes AS route
  MATCH (run:Run {key: route.run})
  MERGE (r:Route {key: route.props.key})
  SET r = route.props
  MERGE (o)-[:REALIZED_BY]->(r)
  MERGE (r)-[:FROM]->(run)
  WITH r, route
  UNWIND route.actions AS key
  MATCH (a:Action {key: key})
  MERGE (r)-[:THROUGH]->(a)
}
WITH o WHERE NOT (o)-[:REALIZED_BY]->()
DETACH DELETE o
