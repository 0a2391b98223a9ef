package replay

import (
	"maps"
	"slices"
)

// State is what an episode carries from one decision to the next. Its JSON
// form is a stored format; the zero value starts an episode.
type State struct {
	// Tracks holds the progress along each record, by run id.
	Tracks map[string]Progress `json:"tracks,omitempty"`
	// Waits counts the waits served in a row.
	Waits int `json:"waits,omitempty"`
	// Led lists the borrowed steps that were served, so that none leads in a circle.
	Led []string `json:"led,omitempty"`
	// Working is the app in which the episode has begun to change things, and
	// where borrowed navigation could abandon them.
	Working string `json:"working,omitempty"`
}

// Progress is how far an episode has come along one record. Steps are indexes
// into Record.Steps.
type Progress struct {
	// Next is the step that is expected now.
	Next int `json:"next,omitempty"`
	// Done lists the steps that were performed, or found to be needless.
	Done []int `json:"done,omitempty"`
	// Following says that the last step done left the episode on the record.
	Following bool `json:"following,omitempty"`
	// At is the step that the last screen was taken for.
	At *int `json:"at,omitempty"`
	// Offered says that step At was served, and Overruled lists the served steps
	// in whose place the caller chose another target.
	Offered   bool  `json:"offered,omitempty"`
	Overruled []int `json:"overruled,omitempty"`
	// Stalled says that the last step done has not changed the screen yet.
	Stalled bool `json:"stalled,omitempty"`
	// Steered says that the caller has taken steps of its own within the record.
	Steered bool `json:"steered,omitempty"`
	// Gapped says that missed steps may have done the next step that commits.
	Gapped bool `json:"gapped,omitempty"`
	// Rewound says that the record was taken up again at an earlier step.
	Rewound bool `json:"rewound,omitempty"`
	// Scrolls counts the scrolls or turned months in search of step Sought's target, and Sweeps
	// the ends of the list that they reached.
	Sought  int `json:"sought,omitempty"`
	Scrolls int `json:"scrolls,omitempty"`
	Sweeps  int `json:"sweeps,omitempty"`
	// Read holds, by the step that enters it, each value read in this episode.
	Read map[int]string `json:"read,omitempty"`
	// News says that a screen told something that the recorded one did not, and
	// Branching that the goal's condition may turn on it.
	News      bool `json:"news,omitempty"`
	Branching bool `json:"branching,omitempty"`
}

func (p Progress) clone() *Progress {
	p.Done, p.Overruled, p.Read = slices.Clone(p.Done), slices.Clone(p.Overruled), maps.Clone(p.Read)
	return &p
}

func (p *Progress) done(step int) bool { return slices.Contains(p.Done, step) }

func (p *Progress) untouched() bool {
	return p.At == nil && len(p.Done)+len(p.Read)+len(p.Overruled) == 0 && !p.Steered && !p.News && !p.Branching
}
