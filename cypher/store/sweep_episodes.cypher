// Deletes a batch of a retired space's episodes, so that no step adds to it any more.
MATCH (s:Space {key: $prefix})
SET s.name = s.name
WITH s WHERE s.deleting
MATCH (e:Episode) WHERE e.order STARTS WITH $prefix
WITH e LIMIT $batch
DETACH DELETE e
RETURN count(*) AS deleted
