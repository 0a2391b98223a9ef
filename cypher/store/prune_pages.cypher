// Takes screens that no run shows off their pages, then deletes empty pages and apps.
UNWIND $screens AS key
MATCH (s:Screen {key: key})-[of:OF]->(p:Page)
WHERE NOT (s)<-[:ON|RESULT]-(:Action)
DELETE of
WITH DISTINCT p
CALL (p) {
  // A page is named after one of its screens, which may just have gone.
  MATCH (p) WHERE NOT EXISTS { (p)<-[:OF]-(:Screen {name: p.name}) }
  MATCH (p)<-[:OF]-(other:Screen)
  WITH p, other LIMIT 1
  SET p.name = other.name
}
WITH p WHERE NOT (p)<-[:OF]-()
MATCH (p)-[:IN]->(app:App)
DETACH DELETE p
WITH DISTINCT app WHERE NOT (app)<--()
DELETE app
