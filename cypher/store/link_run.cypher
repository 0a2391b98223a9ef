// Ties an episode to the run that was learned from it.
MATCH (e:Episode {key: $episode}), (r:Run {key: $run})
CREATE (e)-[:LEARNED]->(r)
