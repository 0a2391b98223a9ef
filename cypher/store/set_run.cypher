// Sets properties that stand beside a run's recorded steps.
MATCH (r:Run {key: $run})
SET r += $set
