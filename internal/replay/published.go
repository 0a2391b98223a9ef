package replay

import (
	"slices"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// asPublished is the paper's Algorithm 1, and its ablations (Appendix F).
func (t *turn) asPublished() Decision {
	var d Decision
	switch {
	case t.Profile.Verbatim:
		d = t.answer(t.verbatim())
	case t.Profile.NoScreenCheck:
		d = t.answer(t.firstMapped())
	default:
		d = t.matchThenSelect()
	}
	if d.Action == nil && t.Profile.NoFallback {
		return t.answer(&proposal{
			action: &memory.Action{Type: memory.Status, GoalStatus: memory.Complete},
			reason: because(Unchecked, "memory offers nothing, and this profile has no fallback"),
		})
	}
	return d
}

func (t *turn) matchThenSelect() Decision {
	for _, l := range t.own {
		if l.Following && l.Next < len(l.Record.Steps) && t.alike(l.step(l.Next).Screen, loose) {
			t.expect(l.Next, l)
			return t.answer(t.unrepeated(l.adapt(l.Next)))
		}
	}
	var candidates []candidate
	for _, l := range slices.Concat(t.own, t.others) {
		for i := range l.Record.Steps {
			if !l.step(i).Action.Idle() && t.alike(l.step(i).Screen, strict) {
				candidates = append(candidates, candidate{l, i})
			}
		}
	}
	if !t.CanSelect {
		// The approximation without a selector: the earliest step not yet done,
		// and nothing borrowed.
		candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.lane.done(c.step) || c.lane.Binding.Relation == memory.SameApp })
		t.Choice = new(int)
	}
	return t.choose(candidates, t.answer(t.lost()), func(c candidate) *proposal { return c.lane.adapt(c.step) })
}

// expect puts l at step i and drops the other records' positions: the paper tracks one.
func (t *turn) expect(i int, l *lane) {
	for _, other := range t.own {
		other.Following = other == l
	}
	candidate{l, i}.resume()
}

// adapt applies the four parameter rules, then VerifyMap or Adapt.
func (l *lane) adapt(i int) *proposal {
	s, p := l.step(i), l.at(i)
	action := s.Action
	action.Point, p.action = nil, &action
	p.reason = because(ScreenMatched, "the screen matches step %d of the record", s.N)
	adaptable := l.Binding.Relation == memory.SameTask || l.Binding.Relation == memory.SameTemplate
	if l.Binding.Relation == memory.SameApp {
		p.reason = because(Borrowed, "step %d of another task of this app applies", s.N)
	}
	switch {
	case s.Action.Type == memory.Answer:
		return p.refuse(AnswerNeeded, "an answer belongs to the recorded task")
	case s.Action.Type == memory.Status:
		return p.refuse(FinishUnproven, "the decision to finish belongs to the recorded task")
	case l.Binding.Relation == memory.SameApp && l.namesOldTask(s), !adaptable && l.carriesParameter(i):
		return p.refuse(ValueUnknown, "the step carries a parameter of another task")
	case s.Action.Type == memory.OpenApp:
		action.AppName = l.groundText(p)
	case s.Action.Type == memory.InputText:
		action.Text = l.groundText(p)
	}
	if p.action == nil || s.Target == nil || s.Action.Reveals() != "" {
		if p.action != nil && s.Action.Point != nil {
			point := project(*s.Action.Point, s.Screen.Frame(), l.t.Screen.Frame())
			p.action.Point = &point
		}
		return p
	}
	return l.verifyMap(p)
}

// verifyMap also is the fourth rule: a row whose content is not on the screen is not found.
func (l *lane) verifyMap(p *proposal) *proposal {
	q, params, known := l.quarry(p.step)
	if !known {
		return p.refuse(ValueUnknown, "the two goals could not be aligned")
	}
	found := q.find(l.t.Screen)
	switch {
	case len(found.rivals) > 0:
		return p.refuse(TargetAmbiguous, "several elements carry the label")
	case found.element == nil:
		return p.refuse(TargetMissing, "the recorded target maps to no element")
	case len(params) > 0:
		p.params = params
		p.reason = because(ParameterReplaced, "the recorded run tapped %q; this goal has %q", params[0].Old, params[0].New)
	}
	point, _ := aim(l.step(p.step), l.t.Screen, found.element, l.values)
	p.target, p.action.Point = found.element, &point
	return p
}

// carriesParameter is the second and third rule: typed text that is not in
// both goals, or a tapped word that is only in the old one.
func (l *lane) carriesParameter(i int) bool {
	return slices.ContainsFunc(l.step(i).Uses, func(use goal.Use) bool {
		kind := l.resolve(i, use).Kind
		return kind == goal.Replaced || kind == goal.Unknown || kind == goal.Plain && use.Kind == goal.Typed
	})
}

// namesOldTask is the stricter rule for borrowed steps: any typed text, and any
// tap on a word of the old goal.
func (l *lane) namesOldTask(s *Step) bool {
	old := telling(l.Goal)
	return slices.ContainsFunc(s.Uses, func(use goal.Use) bool {
		return use.Kind == goal.Typed || use.Kind == goal.Tapped &&
			slices.ContainsFunc(telling(use.Text), func(word string) bool { return slices.Contains(old, word) })
	})
}

// firstMapped takes the first step not yet done whose target maps.
func (t *turn) firstMapped() *proposal {
	for _, l := range slices.Concat(t.own, t.others) {
		for i := l.Next; i < len(l.Record.Steps); i++ {
			if l.step(i).Action.Idle() {
				continue
			}
			if p := t.unrepeated(l.adapt(i)); p.action != nil {
				candidate{l, i}.resume()
				l.pass(i)
				l.At = nil
				return p
			}
		}
	}
	return t.lost()
}

// verbatim plays the next action of the best record, by its element's index.
func (t *turn) verbatim() *proposal {
	lanes := slices.Concat(t.own, t.others)
	if len(lanes) == 0 {
		return t.lost()
	}
	l, i := lanes[0], t.State.Tracks[lanes[0].RunID].Next
	if i >= len(l.Record.Steps) {
		return t.lost()
	}
	*l.Progress = Progress{Next: i + 1, Done: []int{i}}
	s, p := l.step(i), l.at(i)
	action := s.Action
	if s.Target != nil && s.Target.Kind != screen.List && s.Target.Index < len(t.Screen.Elements) {
		p.target = &t.Screen.Elements[s.Target.Index]
		point := p.target.Center
		action.Point = &point
	}
	p.action, p.reason = &action, because(Unchecked, "step %d of the record, as recorded", s.N)
	return p
}
