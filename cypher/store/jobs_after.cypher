// The next job keys of a space.
MATCH (j:Job) WHERE j.key > $after AND j.key < $end
RETURN j, j.key AS order ORDER BY order LIMIT 200
