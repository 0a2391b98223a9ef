package replay

import (
	"math"
	"slices"

	"github.com/waymark/waymark/internal/screen"
)

// distance is how far apart two elements are, in screens.
func distance(a *screen.Screen, e *screen.Element, b *screen.Screen, c *screen.Element) float64 {
	return math.Hypot(share(e.Center.X, a.Width)-share(c.Center.X, b.Width), share(e.Center.Y, a.Height)-share(c.Center.Y, b.Height))
}

// samePlace allows for a banner pushing the page down by a tenth.
func (q *quarry) samePlace(s *screen.Screen, c *screen.Element) bool {
	widths := share(q.e.Bounds.Width(), q.on.Width) / share(c.Bounds.Width(), s.Width)
	aside := math.Abs(share(q.e.Center.X, q.on.Width) - share(c.Center.X, s.Width))
	return widths > 0.75 && widths < 1.33 && aside < 0.04 && distance(q.on, q.e, s, c) < 0.12
}

// keptIDs is the share of the recorded elements' ids that current still has.
func keptIDs(recorded, current *screen.Screen) float64 {
	ids := map[string]bool{}
	for i := range current.Elements {
		ids[current.Nodes[current.Elements[i].Node].ID] = true
	}
	kept, all := 0, 0
	for i := range recorded.Elements {
		if n := &recorded.Nodes[recorded.Elements[i].Node]; n.ID != "" && !n.Chrome {
			if all++; ids[n.ID] {
				kept++
			}
		}
	}
	return 1 - share(all-kept, all)
}

func hasID(s *screen.Screen, id string) bool {
	return id != "" && slices.ContainsFunc(s.Nodes, func(n screen.Node) bool { return n.ID == id && !n.Hidden })
}

// usurper gives the element that stands where the target stood, under a name
// that the recorded screen did not have, or nil.
func (q *quarry) usurper(s *screen.Screen) *screen.Element {
	for i := range s.Elements {
		c := &s.Elements[i]
		if q.comparable(c) && s.Nodes[c.Node].Class == q.node().Class && distance(q.on, q.e, s, c) < 0.01 &&
			c.Label != "" && !q.on.Traits().Said.Has(screen.PhraseKey(c.Label)) {
			return c
		}
	}
	return nil
}

// picksByOrder reports whether step i may open the row that the goal means by
// "the newest". A page that happens to be open is not known to be that row's.
func (l *lane) picksByOrder(i int) bool {
	s := l.step(i)
	return s.Navigates() && s.Target != nil && (ordinals[0].in(l.t.goal) || superlative.in(l.t.goal)) &&
		inRow(s.Screen, s.Target) && s.after != nil && equivalent(s.after.Title(), s.Target.Label)
}

// keepsRank checks a row that the goal picks by its place ("the newest") and
// not by its name: the same name in another place is another row.
func (l *lane) keepsRank(q *quarry, c *screen.Element) bool {
	if len(q.pinned) > 0 || !inRow(q.on, q.e) || q.on.Traits().Dialog >= 0 {
		return true
	}
	wasBefore, wasAfter := rank(q.on, q.e)
	before, after := rank(l.t.Screen, c)
	asked := superlative.in(l.t.goal) || wasBefore < len(ordinals) && ordinals[wasBefore].in(l.t.goal)
	return (!asked || before == wasBefore) && (wasAfter > 0 || after == 0 || !hindmost.in(l.t.goal))
}

// rank counts the elements like e that lie before and after it in its list.
func rank(s *screen.Screen, e *screen.Element) (before, after int) {
	n, list := &s.Nodes[e.Node], s.ListOf(e)
	for i := range s.Elements {
		o := &s.Elements[i]
		switch m := &s.Nodes[o.Node]; {
		case m.Class != n.Class || m.ID != n.ID || o.Kind != e.Kind || s.ListOf(o) != list:
		case o.Bounds.Bottom <= e.Bounds.Top:
			before++
		case o.Bounds.Top >= e.Bounds.Bottom:
			after++
		}
	}
	return before, after
}

// abreast counts the controls without a name that stand level with e.
func abreast(s *screen.Screen, e *screen.Element) int {
	n := 0
	for i := range s.Elements {
		o := &s.Elements[i]
		if o.Kind == e.Kind && len(o.Texts) == 0 && e.Bounds.Top <= o.Center.Y && o.Center.Y < e.Bounds.Bottom && !nested(o, e) {
			n++
		}
	}
	return n
}
