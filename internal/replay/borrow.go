package replay

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

const (
	// maxHops bounds a borrowed way: each further hop is another guess.
	maxHops = 4
	// minInterest is two telling words of the goal in one label, or a label that
	// is wholly one such word and a little more. Less is coincidence.
	minInterest = 1.3
	// interestMargin is how much better a page must be than any other way's, or than here.
	interestMargin = 0.5
)

// hop is a recorded navigation step: an edge of the page graph.
type hop struct {
	lane *lane
	step int
}

// way is where a first hop can lead at best.
type way struct {
	first    *proposal
	interest float64
	shows    string
}

// borrow leads toward the remembered page that best shows what the goal asks
// about, by steps that only navigate.
func (t *turn) borrow() *proposal {
	if len(t.others) == 0 || t.next.Working != "" && t.next.Working == t.Screen.Package || t.Performed.Type == memory.NavigateBack {
		return nil
	}
	if alternative.in(t.goal) {
		return nil // half of its words are about the branch that will not be taken
	}
	hops, wish := t.hops(), newWish(t.Task.Goal)
	var ways []way
	for _, h := range hops {
		if h.lane.fitAt(h.step) < joinFit || slices.Contains(t.next.Led, h.key()) {
			continue
		}
		if p := h.ground(); p != nil {
			w := explore(h, hops, wish, t.Screen)
			if likeness := h.kinship(wish); likeness > w.interest {
				w.interest, w.shows = likeness, h.at().after.Title()
			}
			w.first = p
			ways = append(ways, w)
		}
	}
	var best way
	for _, w := range ways {
		if w.interest > best.interest {
			best = w
		}
	}
	here, _ := wish.in(t.Screen, nil)
	if best.interest < minInterest || best.interest < here+interestMargin || slices.ContainsFunc(ways, func(w way) bool {
		return w.interest > best.interest-interestMargin && !sameAction(*w.first.action, w.first.target, *best.first.action, best.first.target)
	}) {
		return nil
	}
	t.next.Led = append(t.next.Led, hop{best.first.lane, best.first.step}.key())
	best.first.reason = because(Borrowed, "in another task this step led toward a page that shows %q", screen.Clip(best.shows, 60))
	return best.first
}

func (t *turn) hops() []hop {
	var hops []hop
	for _, l := range t.others {
		for i := range l.Record.Steps {
			if s := l.step(i); s.after != nil && l.borrowable(i) {
				hops = append(hops, hop{l, i})
			}
		}
	}
	return hops
}

// borrowable reports whether step i leads on through the app, and picks nothing
// that only the other task wanted.
func (l *lane) borrowable(i int) bool {
	s := l.step(i)
	// When to leave one app for the next is for the task to say.
	enters := s.Action.Type == memory.OpenApp && isSystem(s.Screen.Package)
	forward := s.Navigates() && (s.Action.Type == memory.Click || enters) && !cancelling.is(s.Label())
	scrolls := s.role == incidental && s.Action.Reveals() == memory.Down
	return (forward || scrolls) && !slices.Contains(l.Distrusted, s.N) &&
		!slices.ContainsFunc(s.Uses, func(use goal.Use) bool { return l.Binding.Resolve(use).Kind == goal.Unknown })
}

func (h hop) at() *Step { return h.lane.step(h.step) }

func (h hop) key() string {
	s := h.at()
	return screen.Hash(fmt.Sprint(s.Screen.PageKey(), s.Screen.Title(), s.Action.Type, s.Label()))[:12]
}

// kinship is the interest of a hop that a task in nearly the same words took,
// unless its label is one of the words in which the two differ.
func (h hop) kinship(w wish) float64 {
	const alike = 0.6
	likeness, old := 2*h.lane.Binding.Score, telling(h.lane.Goal)
	if likeness < alike || h.at().Action.Reveals() != "" || slices.ContainsFunc(telling(h.at().Label()), func(word string) bool {
		return slices.Contains(old, word) && !w.words[word]
	}) {
		return 0
	}
	return minInterest + 2*likeness
}

// ground maps the hop onto this screen under the usual guards, or gives nil.
func (h hop) ground() *proposal {
	p := h.lane.at(h.step)
	action := h.at().Action
	action.Point, p.action = nil, &action
	switch {
	case action.Touches() && h.at().Target != nil:
		h.lane.groundTarget(p)
	case action.Touches():
		return nil
	}
	h.lane.Scrolls = 0
	if p.action == nil || p.reason.Code == ScrollToTarget {
		return nil
	}
	return p
}

// explore walks the page graph from a first hop, breadth first and across runs.
func explore(first hop, hops []hop, wish wish, from *screen.Screen) way {
	var best way
	frontier, seen := []hop{first}, map[hop]bool{first: true}
	for depth := 0; depth < maxHops && len(frontier) > 0; depth++ {
		var next []hop
		for _, h := range frontier {
			page := h.at().after
			if interest, label := wish.in(page, from); interest > best.interest {
				best = way{interest: interest, shows: label}
			}
			for _, o := range hops {
				if !seen[o] && samePage(page, o.at().Screen) && !samePage(from, o.at().Screen) {
					seen[o], next = true, append(next, o)
				}
			}
		}
		frontier = next
	}
	return best
}

func samePage(a, b *screen.Screen) bool {
	return a == b || a.PageKey() == b.PageKey() && Fit(a, b) >= samePageFit
}

// wish is the telling words of a goal.
type wish struct {
	words map[string]bool
	known map[string]float64 // the interest of each label met so far
}

func newWish(text string) wish {
	w := wish{words: map[string]bool{}, known: map[string]float64{}}
	for _, word := range telling(text) {
		w.words[word] = true
	}
	return w
}

// in gives the label on s that has most of the wish, and how much: the words
// shared, less for each word that the goal lacks. Labels that except shows too do not count.
func (w wish) in(s, except *screen.Screen) (interest float64, label string) {
	for _, p := range s.Traits().Phrases {
		if len(p.Folded) > 100 || s.Nodes[p.Node].Editable || except != nil && except.Traits().Said.Has(p.Key) {
			continue
		}
		score, ok := w.known[p.Folded]
		if !ok {
			words := telling(p.Folded)
			shared := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !w.words[word] }))
			score = float64(shared) * (0.5 + share(shared, len(words))) / 1.5
			w.known[p.Folded] = score
		}
		if score > interest {
			interest, label = score, p.Text
		}
	}
	return interest, label
}

var filler = words("a,an,the,to,of,in,on,off,at,for,from,with,by,and,or,as,is,are,be,it,its,this,that,my,me,i,you,your,all,app,please," +
	"then,when,into,up,not,do,open,go,check,view,see,set,change,turn,make,use,enable,disable")

// telling gives a text's distinct content words, roughly stemmed; Han goes by pairs.
func telling(text string) []string {
	var found []string
	previous := ""
	for _, term := range goal.Terms(text) {
		if strings.ContainsFunc(term, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			if previous != "" {
				found = append(found, previous+term)
			}
			previous = term
			continue
		}
		if previous = ""; len(term) > 1 && !slices.Contains(filler, term) && !numeric(term) {
			found = append(found, stem(term))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func stem(word string) string {
	for _, ending := range [...]string{"ing", "ed", "es", "s", "e"} {
		if cut, ok := strings.CutSuffix(word, ending); ok && len(cut) >= 3 {
			return cut
		}
	}
	return word
}
