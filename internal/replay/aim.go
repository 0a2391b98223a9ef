package replay

import (
	"slices"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// project carries a point from one box to the same place in another.
func project(p memory.Point, from, to screen.Rect) memory.Point {
	if from.Empty() || !from.Contains(p) {
		return to.Center()
	}
	return memory.Point{
		X: to.Left + (p.X-from.Left)*to.Width()/from.Width(),
		Y: to.Top + (p.Y-from.Top)*to.Height()/from.Height(),
	}
}

// aim picks a point of target that nothing new lies over: the recorded place
// within it if that is free. It reports false when the target is covered.
func aim(step *Step, s *screen.Screen, target *screen.Element, values swaps) (memory.Point, bool) {
	b, recorded := target.Bounds, step.Target.Center
	if step.Action.Point != nil {
		recorded = *step.Action.Point
	}
	points := []memory.Point{project(recorded, step.Target.Bounds, b), target.Center}
	for _, part := range [...]int{2, 6, 1, 7} {
		points = append(points, memory.Point{X: b.Left + b.Width()*part/8, Y: target.Center.Y},
			memory.Point{X: target.Center.X, Y: b.Top + b.Height()*part/8})
	}
	if dialog := s.Traits().Dialog; dialog >= 0 && !target.Chrome && !s.Within(target.Node, dialog) &&
		(step.Screen.Traits().Dialog < 0 || step.Screen.Within(step.Target.Node, step.Screen.Traits().Dialog)) {
		return points[0], false
	}
	// What lay over the recorded touch did not stop it, so its like will not either.
	harmless := step.Screen.Over(step.Target, recorded)
	for _, p := range points {
		if !slices.ContainsFunc(s.Over(target, p), func(o *screen.Element) bool {
			return !slices.ContainsFunc(harmless, func(h *screen.Element) bool {
				return step.Screen.Nodes[h.Node].Class == s.Nodes[o.Node].Class &&
					(outline(nameOf(step.Screen, h)) == outline(nameOf(s, o)) || outline(values.apply(nameOf(step.Screen, h))) == outline(nameOf(s, o)))
			})
		}) {
			return p, true
		}
	}
	return points[0], false
}

// aimBlind carries over a touch that hit no element, by the innermost node
// that it fell in. It reports false if that node is gone or an element is there now.
func aimBlind(step *Step, s *screen.Screen) (memory.Point, bool) {
	p, was := *step.Action.Point, step.Screen
	from, to := was.Frame(), s.Frame()
	inner := -1
	for i := range was.Nodes {
		if n := &was.Nodes[i]; !n.Hidden && n.Bounds.Contains(p) && (inner < 0 || n.Bounds.Area() <= was.Nodes[inner].Bounds.Area()) {
			inner = i
		}
	}
	if inner >= 0 {
		before, now := ofClass(was, was.Nodes[inner].Class), ofClass(s, was.Nodes[inner].Class)
		switch id := was.Nodes[inner].ID; {
		case len(before) == len(now):
			from, to = was.Nodes[inner].Bounds, s.Nodes[now[slices.Index(before, inner)]].Bounds
		case hasID(s, id):
			from, to = was.Nodes[inner].Bounds, s.Nodes[slices.IndexFunc(s.Nodes, func(n screen.Node) bool { return n.ID == id && !n.Hidden })].Bounds
		default:
			return p, false
		}
	}
	at := project(p, from, to.Intersect(s.Frame()))
	return at, from.Contains(p) && s.At(at) == nil
}

func ofClass(s *screen.Screen, class string) []int {
	var nodes []int
	for i := range s.Nodes {
		if n := &s.Nodes[i]; n.Class == class && !n.Hidden {
			nodes = append(nodes, i)
		}
	}
	return nodes
}

// sameAction reports whether two actions, each with its target, do the same.
func sameAction(a memory.Action, aTarget *screen.Element, b memory.Action, bTarget *screen.Element) bool {
	switch {
	case a.Reveals() != "" || b.Reveals() != "":
		return a.Reveals() == b.Reveals()
	case a.Type != b.Type || a.Text != b.Text || screen.Fold(a.AppName) != screen.Fold(b.AppName):
		return false
	case aTarget != nil && bTarget != nil:
		return aTarget.Bounds == bTarget.Bounds
	case a.Point != nil && b.Point != nil:
		return *a.Point == *b.Point
	default:
		return true
	}
}
