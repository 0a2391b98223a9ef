// Stores the outcome of a run's review. Needs the space's lock.
MATCH (run:Run {key: $review.key})
MERGE (r:Review {key: $review.key})
MERGE (r)-[:OF]->(run)
SET r = $review
