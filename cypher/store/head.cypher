// An episode, and which of its pinned runs are still successful. No row: unknown episode.
MATCH (e:Episode {key: $episode})
WHERE NOT EXISTS { (:Space {key: e.prefix, deleting: true}) }
RETURN e, COLLECT {
  UNWIND coalesce(e.pinned, []) AS key
  MATCH (r:Run {key: key}) WHERE r.success
  RETURN r.id
} AS pinned
