// Puts a run's screens on their pages. Needs the space's lock.
UNWIND $places AS place
MATCH (s:Screen {key: place.screen})
MERGE (app:App {key: place.app.key}) ON CREATE SET app += place.app
MERGE (p:Page {key: place.page.key}) ON CREATE SET p += place.page
MERGE (p)-[:IN]->(app)
MERGE (s)-[:OF]->(p)
