// Some decisions of an episode in order, each with the recorded step behind it.
MATCH (:Episode {key: $episode, space: $space})-[:DECIDED]->(d:Decision)
WHERE $first <= d.step <= $last
OPTIONAL MATCH (d)-[:FROM]->(a:Action)
RETURN d, a ORDER BY d.step
