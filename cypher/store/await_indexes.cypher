// Waits until the indexes of a migration can be used.
CALL db.awaitIndexes(600)
