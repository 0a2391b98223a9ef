// The next page of a space's applied reviews, in the order of applying, each with its run's plan.
MATCH (:Space {key: $prefix, deleting: false}), (r:Review)
WHERE $after < r.order < $end
WITH r ORDER BY r.order LIMIT 100
RETURN r.order AS order, r.run_id AS run_id, r.outcome AS outcome,
  [(r)-[:OF]->(:Run)<-[:FROM]-(p:Plan) | p.data][0] AS plan
