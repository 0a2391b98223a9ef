// Rewrites stored decisions. Needs their episode's lock.
UNWIND $decisions AS decision
MATCH (d:Decision {key: decision.key})
SET d += decision
