package replay

import (
	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// advance moves the position by what was really done after the last decision,
// whether it was served or the caller's own.
func (l *lane) advance() {
	t, at, offered := l.t, l.At, l.Offered
	l.At, l.Offered = nil, false
	if t.Gap {
		l.loseThread(offered)
		return
	}
	l.Stalled = l.Stalled && t.Previous != nil && t.Previous.Traits().Wording == t.Screen.Traits().Wording &&
		(t.unchanged || l.Next > 0 && l.step(l.Next-1).changesWording())
	if t.Previous == nil || t.Performed.Idle() {
		return
	}
	if at != nil && l.Scrolls > 0 && turnsMonth(t.touched) {
		return
	}
	if at != nil && l.fulfilled(*at, true) {
		l.complete(*at)
		return
	}
	for i := range l.Record.Steps {
		if !l.done(i) && l.step(i).Action.Type == t.Performed.Type && t.Performed.Reveals() == "" && l.plausible(i) && l.fulfilled(i, false) {
			l.complete(i)
			l.Steered = l.Steered || at != nil && !l.Following
			return
		}
	}
	switch {
	case t.Performed.Reveals() == "":
		focusing := t.Performed.Touches() && t.touched != nil && t.touched.Kind == screen.Input
		if offered && at != nil && t.Performed.Type == l.step(*at).Action.Type && !focusing {
			l.Overruled = append(l.Overruled, *at)
		}
		l.Steered, l.strayed = l.Steered || at != nil, len(l.Done) > 0 && !IsPopup(t.Previous)
		l.Scrolls, l.Sweeps = 0, 0
	case l.Scrolls > 0 && t.unchanged:
		l.Sweeps++
	}
}

// loseThread forgets the position after a gap. The missed steps may have done
// the next thing that the record owes, so if that commits, it is never served.
func (l *lane) loseThread(offered bool) {
	l.Following, l.Stalled, l.Scrolls, l.Sweeps = false, false, 0, 0
	l.Gapped = l.Gapped || offered || len(l.Done) > 0
}

// plausible reports whether the last screen could have been step i's.
func (l *lane) plausible(i int) bool {
	s := l.step(i)
	return s.Action.Type == memory.OpenApp || fit(s.Screen, l.t.Previous, l.values) >= blindFit
}

// fulfilled reports whether the performed action is equivalent to step i.
// Where the step was expected but left open, the caller's own text or choice
// stands in for it.
func (l *lane) fulfilled(i int, expected bool) bool {
	t, s := l.t, l.step(i)
	did := t.Performed
	switch {
	case expected && s.role <= acting && !l.entersValue(i) && !s.toggles && s.leavesPage() && !s.choosesInDialog() && l.arrived(i),
		expected && s.Navigates() && l.arrived(i):
		return true
	case s.swipes:
		q, _, _ := l.quarry(i)
		row := q.find(t.Previous).element
		return s.Action.Reveals() == did.Reveals() && row != nil && did.Point != nil && row.Bounds.Contains(*did.Point)
	case s.Action.Reveals() != "" || did.Reveals() != "":
		return s.Action.Reveals() == did.Reveals()
	case s.Action.Type != did.Type:
		return false
	case did.Type == memory.OpenApp:
		return screen.Fold(did.AppName) == screen.Fold(l.resolve(i, s.Uses[0]).Text)
	case did.Type == memory.InputText:
		return l.typedAlike(i, expected)
	case !did.Touches():
		return true
	case s.Target == nil:
		return expected && (t.touched == nil || l.arrived(i))
	}
	q, _, known := l.quarry(i)
	if found := q.find(t.Previous).element; known && found != nil {
		inside := did.Point != nil && found.Bounds.Contains(*did.Point)
		return found == t.touched || inside && (expected || t.touched != nil && nested(found, t.touched))
	}
	return expected && (l.arrived(i) || t.touched != nil && q.isPeer(t.Previous, t.touched))
}

func (l *lane) typedAlike(i int, expected bool) bool {
	t, s := l.t, l.step(i)
	to := l.resolve(i, s.Uses[0])
	given := to.Kind == goal.Kept || to.Kind == goal.Replaced
	sameText := given && screen.Fold(to.Text) == screen.Fold(t.Performed.Text)
	var field *screen.Element
	if s.Target != nil {
		field = newQuarry(s.Screen, s.Target, l.values).find(t.Previous).element
	}
	if field == nil || t.touched == nil {
		return sameText || expected && !given
	}
	return field == t.touched && (sameText || !given || expected)
}

// isPeer reports whether c is one of the choices that the target was among.
func (q *quarry) isPeer(s *screen.Screen, c *screen.Element) bool {
	n, m := q.node(), &s.Nodes[c.Node]
	alike := n.Class == m.Class && (n.ID == m.ID || q.newIDs) && q.e.Kind == c.Kind
	return numeric(q.e.Label) == numeric(c.Label) && (alike || q.samePlace(s, c) && distance(q.on, q.e, s, c) < 0.02)
}

// arrived reports whether this screen is the page that step i led to.
func (l *lane) arrived(i int) bool {
	s := l.step(i)
	if s.after == nil || l.t.unchanged {
		return false
	}
	there := fit(s.after, l.t.Screen, l.values)
	return there >= blindFit && there > l.fitAt(i)+closeFit
}

// complete notes that step i was just performed.
func (l *lane) complete(i int) {
	s := l.step(i)
	if l.owed(i) && s.role > navigating {
		l.Branching = false // the caller has taken the record's side of the condition
	}
	l.Gapped = l.Gapped && !s.Commits()
	l.pass(i)
	l.Stalled = l.hadNoEffect(s)
}

// pass marks step i done, and moves on unless an earlier one is still owed.
func (l *lane) pass(i int) {
	inOrder := l.firstOwed() >= i
	if !l.done(i) {
		l.Done = append(l.Done, i)
	}
	l.Scrolls, l.Sweeps = 0, 0
	if inOrder {
		l.Next = i + 1
	}
	l.Following, l.strayed = inOrder, !inOrder
	for l.Next < len(l.Record.Steps) && (l.done(l.Next) || l.step(l.Next).Action.Idle()) {
		l.Next++
	}
}

// hadNoEffect reports whether the screen stood still where the recorded one
// moved on. A list at its end, a field already in focus and a choice already
// made are no failure.
func (l *lane) hadNoEffect(s *Step) bool {
	t := l.t
	if s.after == nil || s.role == ending || s.Action.Reveals() != "" && !s.swipes || s.role == incidental && !s.leavesPage() {
		return false
	}
	if t.touched != nil && !s.toggles && !s.leavesPage() && chosen(t.Previous, t.touched) {
		return false
	}
	if t.unchanged {
		return s.Screen.Traits().Content != s.after.Traits().Content
	}
	// A ticking clock must not pass for an effect.
	return s.Action.Touches() && s.leavesPage() && s.changesWording() && t.Previous.Traits().Wording == t.Screen.Traits().Wording
}

func (s *Step) changesWording() bool {
	return s.after != nil && s.Screen.Traits().Wording != s.after.Traits().Wording
}
