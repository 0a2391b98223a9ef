// Stores a plan without requirements, unless a successful run has left one of
// that key. Needs the space's lock. No row: nothing was stored.
MATCH (r:Run {key: $run})
WHERE NOT EXISTS { (:Plan {key: $plan.key})-[:FROM]->(:Run {success: true}) }
CALL () {
  MATCH (old:Plan {key: $plan.key})-[:NEEDS*0..1]->(n)
  DETACH DELETE n
}
CREATE (p:Plan)-[:FROM]->(r)
SET p = $plan
RETURN 1 AS stored
