// Makes a successful run's dismissals known to their apps. Needs the space's lock.
MATCH (:Run {key: $run})-[:STEP]->(a:Action) WHERE a.popup_key IS NOT NULL
MATCH (a)-[:ON]->(s:Screen), (app:App {key: a.popup_app})
MERGE (p:Popup {key: a.popup_key}) ON CREATE SET p.space = a.space, p.name = s.name
MERGE (p)-[:IN]->(app)
MERGE (p)-[:DISMISSED_BY]->(a)
