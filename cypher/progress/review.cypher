// A run's review, with the run's verdict and its episode if that still exists.
MATCH (:Space {key: $prefix, deleting: false}), (r:Review {key: $run})-[:OF]->(run:Run)
RETURN r, run.success AS success, [(e:Episode)-[:LEARNED]->(run) | e.id][0] AS episode_id
