// Gives a job key to an episode's step, unless another episode holds it.
// Needs the unique constraint on Job.key. Returns the holder.
MERGE (j:Job {key: $job.key}) ON CREATE SET j += $job, j.firm = false
SET j.name = j.name
FOREACH (_ IN CASE WHEN j.episode_id = $job.episode_id THEN [1] ELSE [] END |
  // A key that has passed two steps stays taken, even if the second is declined.
  SET j.firm = j.firm OR $confirmed OR j.step <> $job.step
  SET j += $job)
RETURN j
