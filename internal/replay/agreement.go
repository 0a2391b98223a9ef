package replay

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/screen"
)

// How well a name agrees. Anything less is another element.
const (
	unnamed = 1 + iota // no text to go by: only structure vouches for it
	akin               // the same but for numbers or decoration
	named
	exact // the task's value and nothing else, where the recorded row had more
)

// agreement says how well c goes by the target's name, or 0.
func (q *quarry) agreement(s *screen.Screen, c *screen.Element) int {
	n, m := q.node(), &s.Nodes[c.Node]
	sameID := n.ID != "" && n.ID == m.ID
	if c.Kind == screen.Static && q.e.Kind != screen.Static && !c.Disabled && !sameID {
		return 0 // a heading that repeats a button's words
	}
	if len(q.pinned) > 0 {
		return q.pinnedAgreement(s, c)
	}
	name := nameOf(s, c)
	switch {
	case q.e.Kind == screen.Input:
		return q.fieldAgreement(s, c)
	case q.name == "":
		if name == "" && (sameID || q.rewrapped(s, c) || q.knownByPlace(s, c)) {
			return unnamed
		}
		return 0
	case name == q.name || name == q.values.apply(q.name):
		return named
	case q.e.Kind != screen.Static && len(c.Texts) <= len(q.e.Texts)+1 && n.ID == m.ID && n.Class == m.Class && q.overlap(q.e.Texts, c.Texts) == 1:
		return named // its texts come in another order, or after a badge
	case sameID && badged.ReplaceAllString(name, "") == badged.ReplaceAllString(q.name, "") && !inRow(s, c):
		return akin
	case name != "" && outline(name) == outline(q.name) && (sameID || !numeric(name) || q.newIDs && q.samePlace(s, c)):
		return akin
	default:
		return 0
	}
}

// badged is how a tab's description tells of its badge.
var badged = regexp.MustCompile(`, (?:[0-9]+\+? )?(?:new|unread)\b.*`)

// knownByPlace reports whether only the place is left to go by, and no new
// neighbour may have taken it.
func (q *quarry) knownByPlace(s *screen.Screen, c *screen.Element) bool {
	n, m := q.node(), &s.Nodes[c.Node]
	otherID := q.oldIDs && n.ID != "" && m.ID != ""
	return (q.newIDs && !otherID || n.ID == m.ID && n.Class == m.Class) && q.samePlace(s, c) && abreast(s, c) <= abreast(q.on, q.e)
}

// rewrapped reports whether the touch has moved to a wrapper around the
// recorded widget, or from one to the widget inside.
func (q *quarry) rewrapped(s *screen.Screen, c *screen.Element) bool {
	wraps := func(on *screen.Screen, outer *screen.Element, inner *screen.Node) bool {
		const thin = 3
		nodes := on.Nodes[outer.Node+1 : on.Nodes[outer.Node].End]
		return slices.ContainsFunc(nodes[:min(len(nodes), thin)], func(n screen.Node) bool {
			return !n.Clickable && n.ID == inner.ID && n.Class == inner.Class && (n.ID != "" || q.samePlace(s, c))
		})
	}
	return wraps(s, c, q.node()) || wraps(q.on, q.e, &s.Nodes[c.Node])
}

// outline is a name without its numbers, icons and punctuation. A price stays
// whole, since another amount is another thing to agree to.
func outline(name string) string {
	if strings.ContainsAny(name, currencies) || bare(name) == "" {
		return name
	}
	masked := bare(screen.Mask(name))
	return cmp.Or(strings.Trim(masked, "#"), masked)
}

func stateless(label string) string {
	return strings.TrimSuffix(strings.TrimSuffix(label, " on"), " off")
}

func hasText(texts []string, folded string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return screen.Fold(text) == folded })
}

// fieldAgreement goes by a field's id or caption where its text differs,
// because that text may be a value and not a hint.
func (q *quarry) fieldAgreement(s *screen.Screen, c *screen.Element) int {
	n, m := q.node(), &s.Nodes[c.Node]
	name := nameOf(s, c)
	otherID := !q.newIDs && n.ID != m.ID
	switch {
	case name != "" && (name == q.name || name == q.values.apply(q.name)) && (!otherID || !hasID(s, n.ID)):
		return named
	case otherID, n.Hint != "" && m.Hint != "" && outline(name) != outline(q.name):
		return 0
	case name != "" && name != q.name && q.on.Traits().Said.Has(screen.PhraseKey(name)) && !numeric(name) && n.ID == "":
		return 0 // another field of the recorded form
	case n.ID != "" && n.ID == m.ID, q.samePlace(s, c):
		return unnamed
	case q.name == "" && q.e.Label != "" && q.e.Label == c.Label:
		return unnamed
	default:
		return 0
	}
}

func (q *quarry) pinnedAgreement(s *screen.Screen, c *screen.Element) int {
	// Only a new value may bring a new name with it, as another row does.
	renamed := slices.ContainsFunc(q.pinned, func(p pin) bool { return p.label == q.name || p.replaced })
	if name := nameOf(s, c); (q.needsRow || !renamed) && outline(name) != outline(q.name) && name != q.values.apply(q.name) {
		return 0
	}
	level := named
	for _, p := range q.pinned {
		texts := q.bearers(s, c, p)
		if p.replaced && len(p.label) <= 2 && numeric(p.label) && len(q.e.Texts) == 1 && !q.needsRow {
			return q.keyAgreement(s, c, p.label)
		}
		if p.replaced && len(q.pinned) == 1 && len(p.parts) == 1 && p.parts[0] != p.label && !numeric(p.parts[0]) && c.Kind == q.e.Kind &&
			s.Nodes[c.Node].ID == q.node().ID && inRow(s, c) && nameOf(s, c) == p.parts[0] {
			return exact
		}
		if hasText(texts, p.label) {
			continue
		}
		if !slices.ContainsFunc(texts, func(text string) bool { return p.nearly(screen.Fold(text), inRow(s, c)) }) {
			return 0
		}
		level = unnamed
	}
	return level
}

// keyAgreement finds a number on the dial or pad that the recorded one was on,
// and not in the heading that repeats it.
func (q *quarry) keyAgreement(s *screen.Screen, c *screen.Element, number string) int {
	n, m := q.node(), &s.Nodes[c.Node]
	switch name := nameOf(s, c); {
	case n.Class != m.Class && ofClass(s, n.Class) != nil:
		return 0
	case name == number:
		return named
	case unpadded(name) == unpadded(number) && n.Parent >= 0 && m.Parent >= 0 && s.Nodes[m.Parent].ID == q.on.Nodes[n.Parent].ID && q.on.Nodes[n.Parent].ID != "":
		return unnamed
	default:
		return 0
	}
}

// bearers gives the texts of c that may be the pinned value. A value that named
// the recorded row must name this one: in a preview it is only mentioned.
func (q *quarry) bearers(s *screen.Screen, c *screen.Element, p pin) []string {
	switch {
	case q.needsRow:
		return append(slices.Clone(c.Texts), s.Context(c)...)
	case p.slot < 0 || screen.Fold(q.e.Texts[p.slot]) != q.name || q.overlap(q.e.Texts, c.Texts) == 1:
		return c.Texts
	case p.slot < len(c.Texts):
		return []string{screen.Headline(c.Texts), c.Texts[p.slot]}
	default:
		return []string{screen.Headline(c.Texts)}
	}
}

// nearly reports whether text holds the pin's values and differs only in what
// belongs to the old row: its numbers, or what follows a mark after the value.
// A tab may gain a count, but a row with a number added is another row.
func (p pin) nearly(text string, row bool) bool {
	if _, isDate := monthOf(p.label); isDate && unpadded(text) == unpadded(p.label) {
		return true
	}
	if len(p.parts) == 0 || slices.ContainsFunc(p.parts, func(part string) bool { return !holds(text, part) }) {
		return false
	}
	is, was := stateless(text), stateless(p.label)
	if outline(is) == outline(was) && (!row && !p.replaced || bare(screen.Mask(is)) == bare(screen.Mask(was))) {
		return true
	}
	last := p.parts[len(p.parts)-1]
	at := wordIndex(p.label, last)
	if !p.replaced || at < 0 {
		return false
	}
	head, tail := p.label[:at+len(last)], p.label[at+len(last):]
	mark := strings.IndexFunc(tail, func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) })
	if mark < 0 || strings.TrimSpace(tail[:mark]) != "" {
		return false
	}
	rest, ok := strings.CutPrefix(text, head+tail[:mark])
	next, _ := utf8.DecodeRuneInString(rest)
	return ok && !unicode.IsLetter(next) && next != ' ' && (mark > 0 || !unicode.IsDigit(next))
}
