package screen

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pageKeyVersion changes whenever the skeleton does, so that keys of two
// versions never meet.
const pageKeyVersion = "p1-"

// PageKey names the place in an app that the screen shows: a hash of the
// package and the widget skeleton, without text or the rows of lists.
func (s *Screen) PageKey() string { return s.pageKey() }

func (s *Screen) findPageKey() string {
	skeleton := map[string]bool{}
	for i := 0; i < len(s.Nodes); i++ {
		n := &s.Nodes[i]
		if !n.shown() || s.flat && !n.Scrolls() && s.listed(n) {
			continue
		}
		if id := stableID(n.ID); id != "" || n.Editable || n.Scrolls() {
			skeleton[n.Class+"#"+id] = true
		}
		if n.isList() || strings.HasSuffix(n.Class, "WebView") {
			i = n.End - 1
		}
	}
	return pageKeyVersion + Hash(s.Package + "\n" + strings.Join(slices.Sorted(maps.Keys(skeleton)), "\n"))[:20]
}

func (s *Screen) listed(n *Node) bool {
	centre := n.Bounds.Center()
	list := s.ListAt(&centre)
	return list != nil && s.Nodes[list.Node].isList()
}

// stableID drops an id that a build or a session generates.
func stableID(id string) string {
	digits := 0
	for _, r := range id {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	if digits > 3 || strings.Contains(id, "obfuscated") {
		return ""
	}
	return id
}

// Title gives a short caption: the heading of the screen or its dialog, else
// its first words. It is empty for a screen without text.
func (s *Screen) Title() string { return s.Traits().Title }

func (s *Screen) findTitle(dialog int) string {
	best, bestScore := "", 0
	for i := range s.Nodes {
		n := &s.Nodes[i]
		text := strings.Join(strings.Fields(n.Text), " ")
		if !n.shown() || n.Editable || !strings.ContainsFunc(text, unicode.IsLetter) || dialog >= 0 && !s.Within(i, dialog) {
			continue
		}
		score := 1
		if utf8.RuneCountInString(text) <= 40 {
			score++
		}
		if owner := s.owner[i]; owner >= 0 && s.Elements[owner].Kind == Static {
			score += 2
		}
		if n.Bounds.Top < s.Height/6 {
			score += 3
		}
		if n.ID == "alertTitle" || n.Parent >= 0 && isToolbar(&s.Nodes[n.Parent]) && !n.Clickable {
			score += 4
		}
		if score > bestScore {
			best, bestScore = text, score
		}
	}
	return Clip(best, 40)
}

func isToolbar(n *Node) bool {
	id := strings.ToLower(n.ID)
	return strings.Contains(id, "toolbar") || id == "action_bar" || strings.HasSuffix(n.Class, "Toolbar")
}
