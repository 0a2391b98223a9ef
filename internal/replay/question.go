package replay

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/screen"
)

// otherQuestion refuses to answer a dialog that asks something else than the
// recorded one, however alike its buttons are.
func (l *lane) otherQuestion(i int) Reason {
	s := l.step(i)
	was, is := dialogMessage(s.Screen), dialogMessage(l.t.Screen)
	asked, asks := l.values.apply(screen.Fold(strings.Join(was, " "))), screen.Fold(strings.Join(is, " "))
	answers := commitsBy(s.Label()) || acknowledging.is(s.Label()) || cancelling.is(s.Label()) || isQuestion(asked)
	if !answers || !IsPopup(s.Screen) {
		return Reason{}
	}
	grave := destructive.in(asks) || destructive.in(s.Label())
	kept, dropsQuestion := 0, false
	for _, line := range was {
		line = l.values.apply(screen.Fold(line))
		if slices.ContainsFunc(is, func(now string) bool { return sameLine(line, screen.Fold(now), grave) }) {
			kept++
		} else if isQuestion(line) && isQuestion(asks) {
			dropsQuestion = true
		}
	}
	dropsValue := slices.ContainsFunc(l.entered(i), func(e entry) bool {
		return holds(asked, screen.Fold(e.Text)) && !holds(asks, screen.Fold(e.Text))
	})
	if grave && (kept < max(len(was), len(is)) || !slices.Equal(graveWords(asked), graveWords(asks))) || 2*kept < len(was) || dropsQuestion || dropsValue {
		return because(DialogChanged, "the dialog asks %q, and the recorded one asked %q", screen.Clip(strings.Join(is, " "), 80), screen.Clip(strings.Join(was, " "), 80))
	}
	if grave && !slices.ContainsFunc(l.Record.Steps[:i], func(s Step) bool { return s.toggles }) && switchesDiffer(s.Screen, l.t.Screen) {
		return because(DialogChanged, "a box in the dialog is not set as it was")
	}
	return Reason{}
}

// otherWarning is otherQuestion where no dialog can be told, as on a whole page
// or in a flat list: a sentence has given way to one about some other loss.
func (l *lane) otherWarning(i int) Reason {
	s := l.step(i)
	added, gone := statements(l.t.Screen, s.Screen), statements(s.Screen, l.t.Screen)
	said := l.values.apply(screen.Fold(s.Screen.Text()))
	for _, line := range added {
		news := func(verb string) bool {
			return inflects(line, verb) && !inflects(said, verb) && !inflects(l.t.goal, verb)
		}
		if len(gone) > 0 && slices.ContainsFunc(destructive, news) {
			return because(DialogChanged, "the screen says %q, and the recorded one did not", screen.Clip(line, 80))
		}
	}
	return Reason{}
}

// statements gives the sentences outside lists and fields that s has and other lacks.
func statements(s, other *screen.Screen) []string {
	var lines []string
	for _, p := range s.Traits().Phrases {
		if !p.Listed && !s.Nodes[p.Node].Editable && !other.Traits().Said.Has(p.Key) && (prose(p.Folded) || isQuestion(p.Folded)) {
			lines = append(lines, p.Folded)
		}
	}
	return lines
}

func isQuestion(text string) bool { return strings.ContainsAny(text, "?？") }

// sameLine allows for rewording, which keeps most characters; another sentence
// shares about half by chance.
func sameLine(was, is string, numbersToo bool) bool {
	const reworded, longest = 75, 500
	return screen.Ratio(screen.Clip(screen.Mask(was), longest), screen.Clip(screen.Mask(is), longest)) >= reworded &&
		(!numbersToo || slices.Equal(digits.FindAllString(was, -1), digits.FindAllString(is, -1)))
}

// graveWords lists what a question would do, and whether to everything.
func graveWords(text string) []string {
	return slices.DeleteFunc(slices.Concat(destructive, sweeping), func(word string) bool { return !holds(text, word) })
}
