// Creates an episode and, if need be, its space. Needs the unique constraint on
// Episode.key. The revision that it returns is another's if the id was taken.
// No row: the space is being deleted.
WITH $episode AS episode WHERE NOT EXISTS { (:Space {key: $episode.prefix, deleting: true}) }
MERGE (e:Episode {key: episode.key}) ON CREATE SET e += episode
FOREACH (_ IN CASE WHEN e.revision = episode.revision THEN [1] ELSE [] END |
  MERGE (s:Space {key: episode.prefix})
    ON CREATE SET s.space = episode.space, s.name = episode.space, s.deleting = false)
RETURN e.revision AS revision
