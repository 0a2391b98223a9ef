package replay

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/waymark/waymark/internal/screen"
)

// quarry is a recorded target, described so that it can be found again after
// it has moved, been restyled or rewrapped, or got a new id. This is the
// paper's VerifyMap.
type quarry struct {
	on     *screen.Screen
	e      *screen.Element
	values swaps
	// name is the folded text that the element goes by, or "".
	name string
	// pinned, when set, are texts that must be there exactly: the goal's values.
	pinned []pin
	// twins are the recorded screen's elements that go by the same name, e included.
	twins []*screen.Element
	// needsRow says that only the text beside the element tells it from others.
	needsRow bool
	byNumber func() bool
	// newIDs says that the screen being searched has other ids than the recorded one.
	// oldIDs says that it has a good part of them all the same.
	newIDs, oldIDs bool
}

// pin is a label to find whole or, failing that, by the values in it.
type pin struct {
	label string
	parts []string
	// replaced says that the label is not the recorded one.
	replaced bool
	// slot is where among the recorded element's texts the old label stood, or -1.
	slot int
}

// sighting is the outcome of a search.
type sighting struct {
	element *screen.Element
	// rivals are the equally good candidates when there is no element.
	rivals []*screen.Element
}

func newQuarry(on *screen.Screen, e *screen.Element, values swaps) *quarry {
	q := &quarry{on: on, e: e, values: values, name: nameOf(on, e)}
	n := q.node()
	for i := range on.Elements {
		o := &on.Elements[i]
		m := &on.Nodes[o.Node]
		if q.comparable(o) && nameOf(on, o) == q.name && (q.name != "" || m.Class == n.Class && m.ID == n.ID) {
			q.twins = append(q.twins, o)
		}
	}
	repeated := slices.ContainsFunc(q.twins, func(o *screen.Element) bool {
		m := &on.Nodes[o.Node]
		return !nested(o, e) && m.Class == n.Class && m.ID == n.ID
	})
	q.needsRow = e.Kind != screen.List && (repeated || q.name == "" && (e.Kind == screen.Switch || inRow(on, e)))
	q.byNumber = sync.OnceValue(q.rowsDifferByNumber)
	return q
}

func (q *quarry) node() *screen.Node { return &q.on.Nodes[q.e.Node] }

// nameOf gives the folded text that identifies an element. What a field holds
// and the state that a switch appends are not part of it.
func nameOf(s *screen.Screen, e *screen.Element) string {
	if e.Kind == screen.List {
		return ""
	}
	if n := &s.Nodes[e.Node]; e.Kind == screen.Input && n.Hint+n.Desc != "" {
		return screen.Fold(cmp.Or(n.Hint, n.Desc))
	}
	name := screen.Fold(screen.Headline(e.Texts))
	if e.Kind == screen.Switch {
		for _, state := range [...]string{"on", "off", "开启", "关闭"} {
			if name == state {
				return ""
			}
			name = strings.TrimSuffix(name, " "+state)
		}
	}
	return name
}

func inRow(s *screen.Screen, e *screen.Element) bool {
	list := s.ListOf(e)
	return list != nil && !strings.HasSuffix(s.Nodes[list.Node].Class, "ScrollView") && !strings.Contains(s.Nodes[list.Node].Class, "Pager")
}

func nested(a, b *screen.Element) bool {
	both := a.Bounds.Intersect(b.Bounds)
	return both == a.Bounds || both == b.Bounds
}

// comparable reports whether an element is of a sort that could be the target.
func (q *quarry) comparable(c *screen.Element) bool {
	return c.Chrome == q.e.Chrome && (c.Kind == screen.List) == (q.e.Kind == screen.List) &&
		(c.Kind == screen.Input) == (q.e.Kind == screen.Input)
}

// decisive is the least lead by which one candidate beats another. Place counts
// for nothing, so it never settles which of two equals is meant.
const decisive = 0.6

// find looks for the element on s that plays the recorded one's part.
func (q *quarry) find(s *screen.Screen) sighting {
	replaced := slices.ContainsFunc(q.pinned, func(p pin) bool { return p.replaced })
	switch {
	case s.Hash == q.on.Hash && !replaced && len(q.values) == 0:
		return sighting{element: &s.Elements[q.e.Index]}
	case len(q.twins) > maxRivals:
		return sighting{}
	}
	kept := keptIDs(q.on, s)
	q.newIDs, q.oldIDs = kept < 0.66, kept >= 0.5
	rivals := q.best(s)
	if len(rivals) == 0 {
		return sighting{}
	}
	if len(rivals) == 1 && (len(q.twins) == 1 || replaced) {
		return sighting{element: rivals[0]}
	}
	// Order breaks a tie, but only the very tie that the recorded screen had.
	asRecorded := *q
	asRecorded.pinned, asRecorded.values = nil, nil
	tied := asRecorded.best(q.on)
	if at := slices.Index(tied, q.e); len(tied) == len(rivals) && (at >= 0 || len(tied) == 1) {
		return sighting{element: rivals[max(at, 0)]}
	}
	return sighting{rivals: rivals}
}

// best lists the elements of s that are equally most like the target.
func (q *quarry) best(s *screen.Screen) []*screen.Element {
	type scored struct {
		e     *screen.Element
		score float64
	}
	var found []scored
	level := unnamed
	for i := range s.Elements {
		c := &s.Elements[i]
		if !q.comparable(c) {
			continue
		}
		agreement := q.agreement(s, c)
		if agreement < level || len(found) > maxRivals || !q.rowAgrees(s, c) || q.belongsToTwin(s, c) {
			continue
		}
		if agreement > level {
			level, found = agreement, found[:0]
		}
		found = append(found, scored{c, q.likeness(q.e, s, c)})
	}
	if len(found) == 0 {
		return nil
	}
	best := slices.MaxFunc(found, func(a, b scored) int {
		return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(q.sizeGap(s, b.e), q.sizeGap(s, a.e)))
	})
	if level == akin && !q.standsAlone(s, best.e) || len(found) > maxRivals {
		return nil
	}
	var rivals []*screen.Element
	for _, f := range found {
		if f.e == best.e || best.score-f.score < decisive && !nested(f.e, best.e) {
			rivals = append(rivals, f.e)
		}
	}
	return rivals
}

// maxRivals bounds the work on a screen of look-alikes, where none can be trusted.
const maxRivals = 100

func (q *quarry) sizeGap(s *screen.Screen, c *screen.Element) float64 {
	return math.Abs(share(q.e.Bounds.Area(), q.on.Frame().Area()) - share(c.Bounds.Area(), s.Frame().Area()))
}

// standsAlone reports whether, on both screens, no number was needed to tell
// the target from another element.
func (q *quarry) standsAlone(s *screen.Screen, c *screen.Element) bool {
	alone := func(s *screen.Screen, e *screen.Element) bool {
		want := outline(nameOf(s, e))
		for i := range s.Elements {
			o := &s.Elements[i]
			if q.comparable(o) && s.Nodes[o.Node].ID == s.Nodes[e.Node].ID && !nested(o, e) && outline(nameOf(s, o)) == want {
				return false
			}
		}
		return true
	}
	return alone(q.on, q.e) && alone(s, c)
}

func rowName(s *screen.Screen, e *screen.Element) string {
	return screen.Fold(screen.Headline(s.Context(e)))
}

func (q *quarry) rowsDifferByNumber() bool {
	own := rowName(q.on, q.e)
	return slices.ContainsFunc(q.twins, func(o *screen.Element) bool {
		name := rowName(q.on, o)
		return name != own && outline(name) == outline(own)
	})
}

// rowAgrees holds a control that every row has to the row it was used in.
func (q *quarry) rowAgrees(s *screen.Screen, c *screen.Element) bool {
	if !q.needsRow || len(q.pinned) > 0 {
		return true
	}
	want := rowName(q.on, q.e)
	if want == "" {
		return true
	}
	context := append(s.Context(c), c.Texts...)
	if hasText(context, want) || hasText(context, q.values.apply(want)) {
		return true
	}
	// Numbers may differ, unless they are what told the recorded rows apart.
	return outline(rowName(s, c)) == outline(want) && !q.byNumber()
}

// belongsToTwin reports whether c is rather the counterpart of another element
// that the recorded screen had under the same name.
func (q *quarry) belongsToTwin(s *screen.Screen, c *screen.Element) bool {
	if len(q.twins) == 1 || len(q.pinned) > 0 && q.needsRow {
		return false
	}
	own := q.likeness(q.e, s, c)
	return slices.ContainsFunc(q.twins, func(o *screen.Element) bool {
		return !nested(o, q.e) && q.likeness(o, s, c) >= own+decisive
	})
}

// likeness weighs everything but the name that recorded element e shares with c.
func (q *quarry) likeness(e *screen.Element, s *screen.Screen, c *screen.Element) float64 {
	n, m := &q.on.Nodes[e.Node], &s.Nodes[c.Node]
	score := 2 * q.overlap(e.Texts, c.Texts)
	for _, sign := range [...]struct {
		same   bool
		weight float64
	}{
		{n.ID == m.ID && n.ID != "" && (!q.newIDs || s != q.on), 3},
		{n.Class == m.Class, 1},
		{e.Kind == c.Kind, 1},
		{n.Parent >= 0 && m.Parent >= 0 && q.on.Nodes[n.Parent].ID == s.Nodes[m.Parent].ID && !q.newIDs, 1},
		{inRow(q.on, e) == inRow(s, c), 1},
		{q.on.Within(e.Node, q.on.Traits().Dialog) == s.Within(c.Node, s.Traits().Dialog), 2},
		{e.Kind == screen.Input && e.Label == c.Label, 2},
		{e.Kind == screen.Input && rowName(q.on, e) == rowName(s, c), 1},
	} {
		if sign.same {
			score += sign.weight
		}
	}
	return score
}

// overlap is the share of recorded texts that are among the current ones.
func (q *quarry) overlap(recorded, current []string) float64 {
	shared := 0
	for _, text := range recorded {
		if slices.Contains(current, text) || hasText(current, q.values.apply(screen.Fold(text))) {
			shared++
		}
	}
	return share(shared, len(recorded))
}
