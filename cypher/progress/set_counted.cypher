// Notes the verdict under which a run's lesson is counted.
MATCH (r:Review {key: $run})
SET r.failed = $failed
