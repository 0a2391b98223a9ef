// The run to call up when a task has lost its last record. A repeat shares the
// fate of the record it followed, so none is called up past a retired one.
MATCH (t:Task {key: $task})<-[:OF]-(r:Run {status: 'superseded'})
WHERE NOT r.repeat OR NOT EXISTS { (t)<-[:OF]-(:Run {status: 'retired'}) }
RETURN r ORDER BY r.created DESC LIMIT 1
