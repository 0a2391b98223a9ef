package replay

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// Bounds on recovery, past which the caller decides.
const (
	maxWaits   = 5
	maxScrolls = 12
	// maxScrollsDown leaves the rest for looking above.
	maxScrollsDown = 8
)

// loading reports whether the screen is on its way rather than wrong: it is
// blank or busy, and the record's next screen was not.
func (t *turn) loading(followed *proposal) bool {
	now := t.Screen.Traits()
	if !now.Busy && !now.Blank {
		return false
	}
	if followed == nil {
		return slices.ContainsFunc(t.own, func(l *lane) bool { return l.Following && l.Next < len(l.Record.Steps) })
	}
	s := followed.lane.step(followed.step)
	if was := s.Screen.Traits(); was.Busy || was.Blank {
		return false
	}
	code := followed.reason.Code
	return code == TargetMissing || code == TargetDisabled || code == TargetCovered || code == ScrollToTarget || code == ValueNotShown ||
		s.Target == nil || s.Action.Reveals() != ""
}

func (t *turn) wait() *proposal {
	if t.State.Waits >= maxWaits {
		return (&proposal{}).refuse(StillLoading, "the screen has not loaded after %d waits", maxWaits)
	}
	return &proposal{action: &memory.Action{Type: memory.Wait}, reason: because(ScreenLoading, "the screen is still loading")}
}

func isWheel(n *screen.Node) bool {
	return strings.Contains(n.Class, "Picker") || strings.Contains(n.Class, "Wheel") || strings.Contains(n.Class, "SeekBar")
}

// seek turns p into a scroll toward a target that may be off the screen: down
// to the end of its list, then up. It reports false when there is nowhere left to look.
func (l *lane) seek(p *proposal, q *quarry, label string) bool {
	list := searchList(q, l.t.Screen)
	if list == nil || !q.nameable() || l.step(p.step).role == incidental ||
		l.strayed || l.Scrolls >= maxScrolls || l.Sweeps > 1 {
		return false
	}
	if !q.needsRow && len(q.pinned) == 0 && slices.ContainsFunc(l.t.Screen.Elements, func(e screen.Element) bool {
		return e.Kind == q.e.Kind && nameOf(l.t.Screen, &e) == q.name
	}) {
		return false // its like is in sight, so scrolling would settle nothing
	}
	direction := memory.Down
	if l.Sweeps > 0 || l.Scrolls >= maxScrollsDown {
		direction, l.Sweeps = memory.Up, 1
	}
	l.Sought, l.Scrolls = p.step, l.Scrolls+1
	point := list.Center
	p.action, p.target, p.params = &memory.Action{Type: memory.Scroll, Direction: direction, Point: &point}, list, nil
	p.reason = because(ScrollToTarget, "%q may be further %s the list", label, direction)
	return true
}

// nameable reports whether the target has words that it could be known by elsewhere.
func (q *quarry) nameable() bool {
	return q.name != "" || (q.needsRow || q.e.Kind == screen.Input) && rowName(q.on, q.e) != ""
}

// searchList gives the vertical list of s that the target would be in, or nil.
// A control that stood in a bar is not sought in the list below it.
func searchList(q *quarry, s *screen.Screen) *screen.Element {
	at := project(q.e.Center, q.on.Frame(), s.Frame())
	listed := q.on.ListOf(q.e) != nil
	var found *screen.Element
	for i := range s.Elements {
		e := &s.Elements[i]
		n := &s.Nodes[e.Node]
		sideways := strings.Contains(n.Class, "Horizontal") || strings.Contains(n.Class, "Pager") || 4*e.Bounds.Height() < e.Bounds.Width()
		if e.Kind == screen.List && n.Scrollable && !e.Chrome && !sideways && !isWheel(n) &&
			(listed || e.Bounds.Contains(at) && q.on.ListAt(nil) == nil) && (s.Traits().Dialog < 0 || s.Within(e.Node, s.Traits().Dialog)) &&
			(found == nil || e.Bounds.Area() >= found.Bounds.Area()) {
			found = e
		}
	}
	return found
}

// unseenRows counts the rows of current that recorded did not show.
func unseenRows(recorded, current *screen.Screen) int {
	n := 0
	for i := range current.Elements {
		e := &current.Elements[i]
		if e.Label != "" && e.Kind != screen.List && !recorded.Traits().Said.Has(screen.PhraseKey(e.Label)) && current.ListOf(e) != nil {
			n++
		}
	}
	return n
}

// groundScroll repeats a recorded scroll, unless what it was looking for is in sight.
func (l *lane) groundScroll(p *proposal) {
	s, now := l.step(p.step), l.t.Screen
	if s.role == incidental && l.inSight(p.step) {
		p.action, p.needless = nil, true
		return
	}
	if s.Target != nil {
		p.target = newQuarry(s.Screen, s.Target, nil).find(now).element
	}
	if p.target == nil && s.turnsWheel() {
		p.refuse(TargetMissing, "the wheel that the recorded run turned is not on the screen")
		return
	}
	if s.turnsWheel() && (len(l.Binding.Parameters) > 0 || !slices.Equal(wheelTexts(s.Screen, s.Target), wheelTexts(now, p.target))) {
		p.refuse(ValueUnknown, "the recorded run turned a wheel from or to another value")
		return
	}
	if s.Action.Point != nil {
		point := project(*s.Action.Point, s.Screen.Frame(), now.Frame())
		if p.target != nil {
			point = project(*s.Action.Point, s.Target.Bounds, p.target.Bounds)
		}
		p.action.Point = &point
	}
}

func wheelTexts(s *screen.Screen, wheel *screen.Element) []string {
	var texts []string
	for _, n := range s.Nodes[wheel.Node:s.Nodes[wheel.Node].End] {
		texts = append(texts, n.Text)
	}
	return texts
}

// inSight reports whether the target that the scroll at step i led up to is on
// this screen already.
func (l *lane) inSight(i int) bool {
	next := i
	for next < len(l.Record.Steps) && (l.step(next).Action.Reveals() != "" || l.step(next).Action.Idle()) {
		next++
	}
	if next == len(l.Record.Steps) || l.step(next).Target == nil || l.step(next).Target.Label == "" {
		return false
	}
	goalStep := l.step(next)
	q, _, known := l.quarry(next)
	if !known || q.find(l.t.Screen).element == nil {
		return false
	}
	// Where the recorded screens show the same, the scroll is as good as it was.
	if q.find(l.step(i).Screen).element != nil && q.find(goalStep.Screen).element != nil {
		return false
	}
	l.fits[next] = max(l.fitAt(next), l.fitAt(i)) // the same page, scrolled elsewhere
	return true
}
