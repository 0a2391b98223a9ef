// Stores the requirements of an episode or a plan, or rewrites their texts. A
// plan's are its task's too.
CALL () {
  MATCH (e:Episode {key: $episode}) RETURN e AS owner
  UNION
  MATCH (p:Plan {key: $plan}) RETURN p AS owner
}
WITH owner, [(owner)-[:FROM]->(:Run)-[:OF]->(t:Task) | t] AS tasks
UNWIND $requirements AS props
MERGE (r:Requirement {key: props.key})
SET r += props
MERGE (owner)-[:NEEDS]->(r)
FOREACH (t IN tasks | MERGE (t)-[:NEEDS]->(r))
WITH count(r) AS stored
WHERE stored > 0
UNWIND $links AS link
MATCH (r:Requirement {key: link.from}), (prerequisite:Requirement {key: link.to})
MERGE (r)-[:DEPENDS_ON]->(prerequisite)
