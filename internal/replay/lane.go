package replay

import (
	"fmt"
	"slices"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// lane is one track within one turn.
type lane struct {
	*Track
	*Progress
	t      *turn
	values swaps
	// strayed says that the caller has just taken a step that is not in the record.
	strayed bool
	fits    []float64 // of each step's screen to this one; negative until known
}

func newLane(t *turn, track *Track) *lane {
	l := &lane{Track: track, Progress: t.State.Tracks[track.RunID].clone(), t: t}
	l.fits = slices.Repeat([]float64{-1}, len(track.Record.Steps))
	if track.Binding.Relation == memory.SameApp {
		return l
	}
	for _, p := range track.Binding.Parameters {
		l.values = l.values.with(p.Old, p.New)
	}
	for i := range track.Record.Steps {
		for _, use := range track.Record.Steps[i].Uses {
			if to := l.resolve(i, use); to.Kind == goal.Replaced && use.Kind != goal.Switched {
				l.values = l.values.with(use.Text, to.Text)
			}
		}
	}
	return l
}

func (l *lane) step(i int) *Step { return &l.Record.Steps[i] }

func (l *lane) fitAt(i int) float64 {
	if l.fits[i] < 0 {
		l.fits[i] = fit(l.step(i).Screen, l.t.Screen, l.values)
	}
	return l.fits[i]
}

func (l *lane) at(i int) *proposal {
	return &proposal{lane: l, step: i, fit: l.fitAt(i), source: &Source{RunID: l.RunID, Step: l.step(i).N}}
}

// resolve says what a use of step i becomes: by the goal, or else by what this
// episode has read.
func (l *lane) resolve(i int, use goal.Use) goal.Resolution {
	to := l.Binding.Resolve(use)
	if !l.reads(i, use) {
		return to
	}
	switch value, read := l.Read[i]; {
	case !read:
		return goal.Resolution{Kind: goal.Unknown}
	case value == use.Text:
		return goal.Resolution{Kind: goal.Kept, Text: value}
	default:
		return goal.Resolution{Kind: goal.Replaced, Text: value}
	}
}

// reads reports whether a use of step i has its text from a screen, not from the goal.
func (l *lane) reads(i int, use goal.Use) bool {
	r := l.step(i).reading
	return r != nil && !l.t.Profile.Published && use.Kind != goal.Switched &&
		screen.Fold(r.spot.Value) == screen.Fold(use.Text) && l.Binding.Resolve(use).Kind == goal.Plain
}

// entersValue reports whether step i types something or picks a value of the
// task. Opening the app that the goal names does not: there are many ways in.
func (l *lane) entersValue(i int) bool {
	s := l.step(i)
	entry := s.Action.Type == memory.OpenApp || isLauncher(s.Screen.Package)
	return slices.ContainsFunc(s.Uses, func(use goal.Use) bool {
		kind := l.resolve(i, use).Kind
		return use.Kind == goal.Typed || kind == goal.Replaced || kind == goal.Unknown || kind == goal.Kept && !entry && s.role != incidental
	})
}

// owed reports whether step i has yet to be done before any later one.
func (l *lane) owed(i int) bool {
	return !l.done(i) && (l.step(i).role > navigating || l.entersValue(i) || l.picksByOrder(i))
}

// firstOwed gives the furthest step at which the record may be taken up.
func (l *lane) firstOwed() int {
	for i := range l.Record.Steps {
		if l.owed(i) {
			return i
		}
	}
	return len(l.Record.Steps)
}

// committed counts the steps done that may have changed something for good.
func (l *lane) committed() int {
	n := 0
	for _, i := range l.Done {
		if l.step(i).Commits() {
			n++
		}
	}
	return n
}

// quarry describes step i's target with the task's values in place of the
// record's. It reports false when one of them is not known.
func (l *lane) quarry(i int) (*quarry, []memory.Parameter, bool) {
	s := l.step(i)
	q := newQuarry(s.Screen, s.Target, l.values)
	var params []memory.Parameter
	for _, use := range s.Uses {
		to := l.resolve(i, use)
		switch {
		case use.Kind != goal.Tapped || to.Kind == goal.Plain:
		case to.Kind == goal.Unknown:
			return q, nil, false
		case to.Kind == goal.Replaced:
			params = append(params, memory.Parameter{Old: use.Text, New: to.Text})
			fallthrough
		default:
			p := pin{label: screen.Fold(to.Text), replaced: to.Kind == goal.Replaced, slot: slices.Index(s.Target.Texts, use.Text)}
			for _, value := range to.Values {
				p.parts = append(p.parts, screen.Fold(value))
			}
			q.pinned = append(q.pinned, p)
		}
	}
	return q, params, true
}

// hint tells the caller what the record did at step i, without its old values.
func (l *lane) hint(i int) string {
	s := l.step(i)
	did := s.Summary()
	switch {
	case s.Action.Type == memory.InputText:
		did = fmt.Sprintf("Typed into %q.", s.Label())
	case s.Target != nil && l.entersValue(i):
		if _, params, known := l.quarry(i); !known {
			did = "Picked one of its own values."
		} else if len(params) > 0 {
			did = fmt.Sprintf("Tapped its own value, which for this task is %q.", params[0].New)
		}
	}
	return fmt.Sprintf("What a successful run of a task like this did next, on its screen %q: %s", s.Screen.Title(), did)
}
