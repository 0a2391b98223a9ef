// Takes back a run's dismissals, and the pop-ups that no other run dismissed.
MATCH (:Run {key: $run})-[:STEP]->(:Action)<-[by:DISMISSED_BY]-(p:Popup)
DELETE by
WITH DISTINCT p WHERE NOT (p)-[:DISMISSED_BY]->()
DETACH DELETE p
