// Takes an episode's lock. No row: it is gone, or was written at or after $before.
MATCH (e:Episode {key: $episode, space: $space})
SET e.touched = e.touched
WITH e WHERE $before IS NULL OR e.touched < $before
RETURN e.run_id AS run_id
