// Creates an episode, and its space if need be. Needs the unique constraint on
// Episode.key. The revision that it returns is another's if the id was taken.
MERGE (s:Space {key: $episode.prefix})
  ON CREATE SET s.space = $episode.space, s.name = $episode.space, s.deleting = false
WITH s WHERE NOT s.deleting
MERGE (e:Episode {key: $episode.key}) ON CREATE SET e += $episode
RETURN e.revision AS revision
