// Package replay decides, step by step, whether a remembered action still
// fits the screen: replay it, re-ground it with new values, or leave the step
// to the caller. It does no I/O. When in doubt it falls back and says why,
// because a model call costs seconds and a wrong tap may be permanent.
//
// Describe digests a run when it is stored, Recall picks records when an
// episode starts, and Decide answers each step.
package replay

import (
	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// Match is a remembered run and how it stands to an episode's task. Its JSON
// form is a stored format.
type Match struct {
	RunID   string       `json:"run_id"`
	Goal    string       `json:"goal"`
	Binding goal.Binding `json:"binding"`
}

// Track is a record that an episode may follow or borrow from.
type Track struct {
	Match
	Record *Record
	// Distrusted lists steps of the run that keep failing, and are not served.
	Distrusted []int
}

// Input is everything that one decision rests on.
type Input struct {
	Profile Profile
	Task    memory.Task
	// Tracks are in order of preference. More may be added at any step.
	Tracks []Track
	// State is what the last Decide returned, or zero at the first step.
	State  State
	Screen *screen.Screen
	// Previous is the last step's screen, and Performed what was really done on
	// it. Previous is nil at the first step and after a gap.
	Previous  *screen.Screen
	Performed memory.Action
	// Gap says that steps were missed, so the position must be found afresh.
	Gap bool
	// Dismissals are the known pop-ups of Screen.Package. They matter only
	// when IsPopup(Screen).
	Dismissals []Dismissal
	// Vector embeds a screen's text. Where it is nil or gives nil, hashed
	// n-grams stand in. It is called only for the paper's screen match.
	Vector func(*screen.Screen) []float32
	// CanSelect says that a selector is at hand. Decide may then return
	// Options, and wants to be called again with the same Input and a Choice.
	CanSelect bool
	// Choice is the selector's index into Options. Any other number rejects all.
	Choice *int
}

// Decision is the answer for one step.
type Decision struct {
	Route memory.Route
	// Action is nil on a fallback.
	Action *memory.Action
	// Target is the element of Input.Screen that Action works on, if any.
	Target  *screen.Element
	Summary string
	Reason  Reason
	// Source is the recorded step that was served, sought or refused, if any.
	Source *Source
	// Parameters are the values that this step replaces.
	Parameters []memory.Parameter
	// Fit is how well the screen fits Source's, from 0 to 1.
	Fit float64
	// Completed says that a record without a finish was followed to its end.
	Completed bool
	// Hint says what the record did here, as guidance on a fallback.
	Hint string
	// Options, when not empty, are the steps for the selector to choose among.
	// The rest of the Decision is then the fallback to use if it cannot.
	Options []Option
}

// Source names a step of a stored run.
type Source struct {
	RunID string
	Step  int
}

// Option is a recorded step that may be the next one.
type Option struct {
	Source
	// Relation and Goal say what kind of record the step is from.
	Relation memory.Relation
	Goal     string
	// Summary is the recorded action, and Texts the first texts of its screen.
	Summary string
	Texts   []string
}
