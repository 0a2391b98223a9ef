// No row: the key is free.
MATCH (:Space {key: $prefix, deleting: false}), (j:Job {key: $job})
RETURN j
