// Package memory holds the values that every other package speaks in: tasks,
// runs, steps and actions. It imports nothing of the project.
package memory

import "time"

// DefaultSpace is the space of a call that names none.
const DefaultSpace = "default"

// Task is what an agent was asked to do. Only Goal is required.
type Task struct {
	Goal     string `json:"goal"`
	App      string `json:"app,omitempty"`
	Template string `json:"template,omitempty"`
	Family   string `json:"family,omitempty"`
	// Values bind by name between tasks of one Template.
	Values map[string]string `json:"values,omitempty"`
	// Now is the task's present, in the phone's zone. It anchors "tomorrow",
	// and is zero when unknown.
	Now time.Time `json:"now,omitzero"`
}

// Observation is one look at a phone.
type Observation struct {
	// XML is a uiautomator dump. Flat element lists are converted to it.
	XML string
	// Screenshot is a PNG or JPEG, or nil.
	Screenshot []byte
	Activity   string
	AppVersion string
}

// Step is an action and the screen it was taken on.
type Step struct {
	Screen Observation
	Action Action
	// Missed says that steps before this one went unrecorded.
	Missed bool
}

// Run is one attempt at a task, from its first screen to its last.
type Run struct {
	Space string
	ID    string
	Task  Task
	// Success is nil until someone judges the run.
	Success *bool
	// SelfReported marks a verdict that the agent gave itself.
	SelfReported bool
	Steps        []Step
	// Final is the screen after the last action, when it was seen.
	Final *Observation
}

// Relation says how a remembered task stands to a new one.
type Relation string

// The relations, from closest to farthest.
const (
	SameTask     Relation = "same_task"
	SameTemplate Relation = "same_template"
	SameFamily   Relation = "same_family"
	SameApp      Relation = "same_app"
)

// Route says how memory entered a decision.
type Route string

// The routes: DeltaReplay's A, B and C.
const (
	Replay   Route = "replay"
	Reground Route = "reground"
	Fallback Route = "fallback"
)

// Parameter is a value of a remembered task and what replaces it.
type Parameter struct {
	Old string `json:"old"`
	New string `json:"new"`
}
