// Package advance is Task Advancement Memory at work: it joins the rules of
// progress and operator with a model and a store.
//
// An episode calls Start once, Step for each decision and Finish at its end.
// None of them writes: each gives a Commit, which the caller stores inside its
// own transaction. An episode without requirements that a record covers costs
// no read, no write and no model call. Reviews run later, from a durable queue.
package advance

import (
	"encoding/json"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/progress"
)

// The roles of this package's model calls.
const (
	RoleCompile model.Role = "compile"
	RoleRead    model.Role = "evidence"
	RoleReview  model.Role = "review"
)

// Level says how much of the memory an episode uses. Each includes the last.
type Level int

// The levels: the paper's ablations.
const (
	Off Level = iota
	WithState
	WithOperators
	WithEvidence
)

// routerDefault is the router's profile that the ablations run on.
const routerDefault = "default"

var ablations = map[string]Level{"tam-off": Off, "tam-state": WithState, "tam-operators": WithOperators}

// Profile splits an episode's profile name into the router's profile and a
// Level. "tam-off", "tam-state" and "tam-operators" are the default router
// with less of this memory; every other router profile has none of it.
func Profile(name string) (router string, level Level) {
	if level, ok := ablations[name]; ok {
		return routerDefault, level
	}
	if name == "" || name == routerDefault {
		return routerDefault, WithEvidence
	}
	return name, Off
}

// State is what an episode carries from step to step. It is opaque JSON, and
// empty until there is something to carry.
type State = json.RawMessage

// Episode is what stays the same through an episode.
type Episode struct {
	Space string
	ID    string
	Task  memory.Task
	Level Level
	// Covered says that a record of the same task or template was matched. A
	// short interruption of such an episode is not worth a model call.
	Covered bool
}

// Commit is what one call adds to the graph.
type Commit struct {
	// Requirements are set once, when they are posted or compiled.
	Requirements progress.Graph
	// Evidence is new, and FirstEvidence the position of its first piece among
	// all of the episode's.
	Evidence      []progress.Evidence
	FirstEvidence int
	// Statuses are those of all requirements, when any has changed.
	Statuses map[string]progress.Status
	// Review is set by Finish: the job to queue for the run.
	Review json.RawMessage
}

// Report is what a decision tells its caller. Store it with the decision, so
// that a retry gets the same: its JSON form is a stored format.
type Report struct {
	Readout progress.Readout `json:"readout"`
	// Verdicts answer the posted updates, in order.
	Verdicts []progress.Verdict `json:"verdicts,omitempty"`
	// Text is the guidance for a fallback: the readout and the advice.
	Text   string   `json:"text,omitempty"`
	Advice []Advice `json:"advice,omitempty"`
	Images []Image  `json:"images,omitempty"`
}

// Image is a recalled screenshot. Data is never stored: LoadImages fills it.
type Image struct {
	progress.Recollection
	Data []byte `json:"-"`
}

// Advice is an operator that suits a requirement, given in words because no
// route of it passed.
type Advice struct {
	Operator    string            `json:"operator"`
	Requirement string            `json:"requirement"`
	Result      string            `json:"result"`
	Method      string            `json:"method,omitempty"`
	Verify      string            `json:"verify,omitempty"`
	Inputs      map[string]string `json:"inputs,omitempty"`
	Missing     []string          `json:"missing,omitempty"`
	Reliability float64           `json:"reliability"`
}
