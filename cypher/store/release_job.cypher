// Frees a job key whose only risky step was declined.
MATCH (j:Job {key: $job, episode_id: $episode_id, step: $step, firm: false})
DELETE j
