// Deletes an episode's requirements and evidence.
MATCH (:Episode {key: $episode})-[:NEEDS|HAS]->(n:Requirement|Evidence)
DETACH DELETE n
