// Creates the requirements of an episode or a plan. A plan's are its task's too.
CALL () {
  MATCH (e:Episode {key: $episode}) RETURN e AS owner
  UNION
  MATCH (p:Plan {key: $plan}) RETURN p AS owner
}
WITH owner, [(owner)-[:FROM]->(:Run)-[:OF]->(t:Task) | t] AS tasks
UNWIND $requirements AS props
CREATE (owner)-[:NEEDS]->(r:Requirement)
SET r = props
FOREACH (t IN tasks | CREATE (t)-[:NEEDS]->(r))
WITH count(r) AS created
WHERE created > 0
UNWIND $links AS link
MATCH (r:Requirement {key: link.from}), (prerequisite:Requirement {key: link.to})
CREATE (r)-[:DEPENDS_ON]->(prerequisite)
