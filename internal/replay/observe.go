package replay

import (
	"regexp"
	"slices"

	"github.com/waymark/waymark/internal/screen"
)

// observe takes from the screen, which is step i's, what later steps depend on.
func (l *lane) observe(i int) {
	here := l.step(i)
	l.readValues(here)
	branches := conditional.in(l.Record.Task.Goal)
	if isSystem(here.Screen.Package) || !branches && len(l.Record.Apps) < 2 {
		return
	}
	worded, numbered := l.news(here.Screen)
	l.News = l.News || len(worded)+len(numbered) > 0
	if comparing.in(l.t.goal) {
		worded = append(worded, numbered...)
	}
	l.Branching = l.Branching || branches && (l.bearsOnCondition(worded) || switchesDiffer(here.Screen, l.t.Screen))
}

// readValues reads again each value that the recorded run took from this screen.
func (l *lane) readValues(here *Step) {
	for j := range l.Record.Steps {
		r := l.step(j).reading
		if r == nil || l.done(j) || r.on.Hash != here.Screen.Hash && r.from != here.N {
			continue
		}
		delete(l.Read, j)
		if value, _, ok := r.spot.reread(r.on, l.t.Screen, l.values); ok {
			if l.Read == nil {
				l.Read = map[int]string{}
			}
			l.Read[j], l.values = value, l.values.with(r.spot.Value, value)
		}
	}
}

// news lists the sentences that only one of this screen and the recorded one
// has: those in other words, and those that differ only in numbers.
func (l *lane) news(recorded *screen.Screen) (worded, numbered []string) {
	was, is := sentences(recorded, l.values), sentences(l.t.Screen, nil)
	for _, pair := range [...][2][]string{{was, is}, {is, was}} {
		masks := map[string]bool{}
		for _, text := range pair[1] {
			masks[screen.Mask(text)] = true
		}
		for _, text := range pair[0] {
			switch {
			case !masks[screen.Mask(text)]:
				worded = append(worded, text)
			case !slices.Contains(pair[1], text):
				numbered = append(numbered, text)
			}
		}
	}
	return worded, numbered
}

func sentences(s *screen.Screen, values swaps) []string {
	var texts []string
	for _, p := range s.Traits().Phrases {
		if text := values.apply(p.Folded); prose(text) && !s.Nodes[p.Node].Editable {
			texts = append(texts, text)
		}
	}
	return texts
}

var conditionClause = regexp.MustCompile(`(?:\b(?:if|unless|whether)\b|如果|若|要是|假如)([^,;.，；。]*)`)

// bearsOnCondition reports whether the goal's condition may turn on these
// sentences. Any may, in a goal with two branches or a run that carries
// something between apps; otherwise they must share a word with the condition.
func (l *lane) bearsOnCondition(news []string) bool {
	if alternative.in(l.t.goal) || len(l.Record.Apps) > 1 {
		return len(news) > 0
	}
	var condition []string
	for _, clause := range conditionClause.FindAllStringSubmatch(l.t.goal, -1) {
		condition = append(condition, telling(clause[1])...)
	}
	return slices.ContainsFunc(news, func(text string) bool {
		return slices.ContainsFunc(telling(text), func(word string) bool { return slices.Contains(condition, word) })
	})
}

func switchesDiffer(recorded, current *screen.Screen) bool {
	return slices.ContainsFunc(recorded.Elements, func(e screen.Element) bool {
		return e.Kind == screen.Switch && slices.ContainsFunc(current.Elements, func(c screen.Element) bool {
			return c.Kind == screen.Switch && c.Label == e.Label && c.Checked != e.Checked
		})
	})
}
