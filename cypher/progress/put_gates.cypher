// Stores a space's gates, with the sums they come from.
MERGE (g:Gates {key: $gates.key})
SET g = $gates
