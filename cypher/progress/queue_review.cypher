// Queues the review of a run, unless it has one that is pending or done. Needs
// the space's lock.
MATCH (run:Run {key: $review.key})
MERGE (r:Review {key: $review.key})
MERGE (r)-[:OF]->(run)
WITH r WHERE coalesce(r.status, 'failed') = 'failed'
SET r = $review
