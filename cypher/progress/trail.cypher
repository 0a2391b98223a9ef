// Some steps of an episode in order, and its final screen if it has one.
MATCH (e:Episode {key: $episode, space: $space})
RETURN e {.next, .final} AS e, COLLECT {
  MATCH (e)-[:DECIDED]->(d:Decision)
  WHERE $first <= d.step <= $last
  RETURN d {.step, .screen_id, .screenshot_id, .taken, .missed} ORDER BY d.step
} AS steps
