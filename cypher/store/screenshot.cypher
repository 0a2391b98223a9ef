// No row: unknown screenshot.
MATCH (:Space {key: $prefix, deleting: false}), (s:Screenshot {key: $key})
RETURN s.jpeg AS jpeg
