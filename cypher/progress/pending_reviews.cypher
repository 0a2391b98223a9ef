// The oldest pending reviews: of one space, of one reviewer, or long overdue.
// Only a pending review has the property queued.
MATCH (r:Review)
WHERE r.queued IS NOT NULL
  AND (r.space = $space OR r.reviewer = $reviewer OR r.queued < $before)
  AND EXISTS { (:Space {key: r.prefix, deleting: false}) }
RETURN r.space AS space, r.run_id AS run_id ORDER BY r.queued LIMIT $limit
