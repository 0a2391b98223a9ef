// An app's map: its pages, and the taps that lead from one to another.
WITH $space AS space, $app AS app
MATCH (a:App)<-[:IN]-(from:Page)-[link:LEADS_TO]->(to:Page)-[:IN]->(a)
WHERE space IN ['', a.space] AND toLower(a.name + ' ' + a.package) CONTAINS toLower(app)
WITH a, from, to, link ORDER BY link.count DESC
WITH a, from, to, head(collect(link)) AS link
WITH a, collect([from, link, to]) AS links ORDER BY size(links) DESC LIMIT 1
UNWIND links AS link
RETURN link
