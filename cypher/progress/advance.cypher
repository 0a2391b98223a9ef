// Adds an episode's new evidence, and sets the status of its requirements.
MATCH (e:Episode {key: $episode})
CALL () {
  UNWIND $statuses AS status
  MATCH (r:Requirement {key: status.key})
  SET r.status = status.status
}
UNWIND $evidence AS item
MATCH (r:Requirement {key: item.requirement})
OPTIONAL MATCH (s:Screen {key: item.screen})
CREATE (e)-[:HAS]->(v:Evidence)-[:FOR]->(r)
SET v = item.props
FOREACH (screen IN CASE WHEN s IS NULL THEN [] ELSE [s] END | CREATE (v)-[:SEEN_ON]->(screen))
