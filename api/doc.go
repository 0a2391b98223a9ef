// Package api holds the JSON bodies of Waymark's REST API and a Go client for
// it. The service describes the same calls at /openapi.json.
//
// Every write can be retried: the same id, step or finish with the same body
// returns the first reply and stores nothing twice.
package api
