package replay

import (
	"cmp"
	"slices"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// turn is the working state of one decision.
type turn struct {
	Input
	next State
	goal string // folded
	// own are the records of this task, and others those to borrow from.
	own, others []*lane
	// touched is the element that Performed worked on.
	touched *screen.Element
	// unchanged says that the screen is the last one over again.
	unchanged bool
}

// proposal is one record's answer: an action, or the reason for none.
type proposal struct {
	lane   *lane
	step   int // in lane's record
	source *Source
	fit    float64

	action *memory.Action
	target *screen.Element
	reason Reason
	params []memory.Parameter
	// needless says that the step's effect is there already.
	needless bool
}

// Decide answers one step, and gives the state for the next. It does not
// change its input, and the same input gives the same answer.
func Decide(in Input) (Decision, State) {
	t := newTurn(in)
	var d Decision
	if in.Profile.Published {
		d = t.asPublished()
	} else {
		d = t.decide()
	}
	t.next.Waits = 0
	if d.Reason.Code == ScreenLoading || d.Reason.Code == StillLoading {
		t.next.Waits = in.State.Waits + 1
	}
	for _, l := range slices.Concat(t.own, t.others) {
		if !l.untouched() {
			t.next.Tracks[l.RunID] = *l.Progress
		}
	}
	return d, t.next
}

func newTurn(in Input) *turn {
	t := &turn{Input: in, next: in.State, goal: screen.Fold(in.Task.Goal)}
	t.next.Tracks, t.next.Led = map[string]Progress{}, slices.Clone(in.State.Led)
	if in.Gap {
		t.Previous, t.Performed = nil, memory.Action{}
	}
	if t.Previous != nil {
		t.touched = t.Previous.Target(t.Performed)
		t.unchanged = t.Previous.Traits().Content == t.Screen.Traits().Content
		if t.Performed.Type == memory.InputText || t.Performed.Touches() && t.touched != nil && (t.touched.Kind == screen.Switch || commitsBy(t.touched.Label)) {
			t.next.Working = t.Previous.Package
		}
	}
	for i := range in.Tracks {
		l := newLane(t, &in.Tracks[i])
		if l.Binding.Relation == memory.SameApp {
			t.others = append(t.others, l)
			continue
		}
		l.advance()
		t.own = append(t.own, l)
	}
	return t
}

// decide is the default profile: follow a record of the task, else wait out a
// load or close a known pop-up, else borrow navigation, else fall back.
func (t *turn) decide() Decision {
	followed := t.follow()
	if t.loading(followed) {
		return t.answer(t.wait())
	}
	if followed != nil && (followed.action != nil || followed.reason.Code == NoEffect) {
		return t.answer(followed)
	}
	if p := t.dismiss(); p != nil {
		return t.answer(t.unrepeated(p))
	}
	if followed == nil || followed.reason.Code == RecordEnded {
		if p := t.borrow(); p != nil {
			return t.answer(t.unrepeated(p))
		}
	}
	if followed == nil {
		return t.answer(t.lost())
	}
	if followed.reason.Code == StepSkipped && t.CanSelect {
		return t.choose(followed.lane.unskippable(), t.answer(followed), func(c candidate) *proposal { return c.lane.ground(c.step) })
	}
	return t.answer(followed)
}

// follow gives the answer of the record that fits best, or nil if none fits.
func (t *turn) follow() *proposal {
	var all []*proposal
	for _, l := range t.own {
		if p := l.propose(); p != nil {
			all = append(all, p)
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *proposal) int { return cmp.Compare(b.standing(), a.standing()) })
	best := all[0]
	if best.reason.Code.firm() {
		return best
	}
	// A record made after an update may know the target that an older one seeks.
	for _, p := range all {
		if p.action != nil && p.reason.Code != ScrollToTarget && p.fit >= best.fit-closeFit/4 &&
			(p == best || p.lane.committed() >= best.lane.committed() && p.lane.Binding.Relation == best.lane.Binding.Relation) {
			return t.unopposed(p, all)
		}
	}
	return best
}

// closeFit is a difference in Fit that live text alone can make.
const closeFit = 0.1

// standing ranks proposals: by fit, then loyalty to the record being followed,
// then closeness of the task. Fits are rounded, so that near equals keep the
// order of preference.
func (p *proposal) standing() float64 {
	score := float64(int(p.fit*20+0.5)) / 20
	if p.lane.Following {
		score += 0.2
	}
	return score + p.lane.Binding.Score/2
}

// unopposed refuses to guess the app when equal records enter different ones.
func (t *turn) unopposed(p *proposal, all []*proposal) *proposal {
	for _, o := range all {
		if o.action != nil && o.standing() == p.standing() && !sameAction(*p.action, p.target, *o.action, o.target) &&
			!slices.ContainsFunc(o.lane.Record.Apps, func(app string) bool { return slices.Contains(p.lane.Record.Apps, app) }) &&
			len(o.lane.Record.Apps) > 0 && len(p.lane.Record.Apps) > 0 {
			return p.refuse(RecordsDisagree, "this task was done in %s and in %s; name the app", p.lane.Record.Apps[0], o.lane.Record.Apps[0])
		}
	}
	return p
}

// unrepeated is the paper's repeat guard.
func (t *turn) unrepeated(p *proposal) *proposal {
	if p.action != nil && t.unchanged && t.Profile.guards(NoEffect) && sameAction(*p.action, p.target, t.Performed, t.touched) {
		return p.refuse(NoEffect, "the same action just left this screen unchanged")
	}
	return p
}

// lost says why no record applies.
func (t *turn) lost() *proposal {
	p := &proposal{}
	if len(t.own) > 0 {
		l := slices.MaxFunc(t.own, func(a, b *lane) int { return cmp.Compare(len(a.Done), len(b.Done)) })
		if l.Following && l.Next < len(l.Record.Steps) {
			p = l.at(l.Next)
		}
	}
	switch {
	case t.Screen.Traits().Blank:
		return p.refuse(EmptyScreen, "the screen shows nothing to go by")
	case len(t.own) == 0:
		return p.refuse(NoRecord, "no run of this task is remembered")
	case IsPopup(t.Screen):
		return p.refuse(UnknownPopup, "a pop-up that no run has closed is in front")
	default:
		return p.refuse(ScreenMismatch, "the screen fits no step that could come next")
	}
}

func (p *proposal) refuse(code Code, format string, args ...any) *proposal {
	p.action, p.target, p.params, p.reason = nil, nil, nil, because(code, format, args...)
	return p
}

func (t *turn) answer(p *proposal) Decision {
	d := Decision{Route: memory.Replay, Action: p.action, Target: p.target, Reason: p.reason, Source: p.source, Parameters: p.params, Fit: p.fit}
	if p.action == nil {
		d.Route, d.Completed = memory.Fallback, p.reason.Code == RecordEnded
		if p.lane != nil && !t.Profile.Published && !d.Completed {
			d.Hint = p.lane.hint(p.step)
		}
		return d
	}
	if len(p.params) > 0 || p.reason.Code == ValueReread || p.reason.Code == ScrollToTarget || p.lane != nil && p.lane.Binding.Relation == memory.SameApp {
		d.Route = memory.Reground
	}
	if p.lane != nil && p.lane.At != nil {
		p.lane.Offered = p.reason.Code != ScrollToTarget
	}
	d.Summary = Summarize(*p.action, p.target)
	return d
}
