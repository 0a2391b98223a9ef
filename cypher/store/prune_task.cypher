// Deletes a task that has no run left, and then its apps if nothing else is in them.
MATCH (t:Task {key: $task}) WHERE NOT (t)<-[:OF]-(:Run)
WITH t, [(t)-[:IN]->(app:App) | app] AS apps
DETACH DELETE t
WITH apps
UNWIND apps AS app
WITH app WHERE NOT (app)<--()
DELETE app
