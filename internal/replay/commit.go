package replay

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/screen"
)

// staleValue refuses to commit or finish while part of an old value may remain,
// or when missed steps may have committed already.
func (l *lane) staleValue(i int) Reason {
	if value, stale := l.Binding.Stale(); stale && (len(value.Steps) == 0 || value.Steps[0] <= l.step(i).N) {
		return because(ValueNotEntered, "the record enters only part of %q", value.New)
	}
	if l.Gapped && (l.step(i).Commits() || l.step(i).last) {
		return because(StepSkipped, "steps were missed, and may have done this already")
	}
	return Reason{}
}

// entry is a value that a recorded step entered, and what it has become.
type entry struct {
	goal.Resolution
	use goal.Use
}

// entered lists the task's values that the steps before i typed or tapped. Of
// two that read the same in the record, such as a day and a minute, the later counts.
func (l *lane) entered(i int) []entry {
	var entries []entry
	for j := range i {
		for _, use := range l.step(j).Uses {
			to := l.resolve(j, use)
			if (use.Kind == goal.Typed || use.Kind == goal.Tapped) && (to.Kind == goal.Kept || to.Kind == goal.Replaced) && !isSystem(l.step(j).Screen.Package) {
				entries = append(slices.DeleteFunc(entries, func(e entry) bool { return e.use.Text == use.Text }), entry{to, use})
			}
		}
	}
	return entries
}

// unshownValue refuses to commit or finish on a screen that is about something
// else: where the recorded one showed a value of its task, this one must show ours.
func (l *lane) unshownValue(i int) Reason {
	recorded, now := l.step(i).Screen, l.t.Screen
	for _, e := range l.entered(i) {
		if frames(recorded, e.use.Text) && !shows(now, e.Text) && (len(e.Values) == 0 || !shows(now, e.Values...)) {
			return because(ValueNotShown, "the recorded screen showed %q, and this one does not show %q", e.use.Text, e.Text)
		}
	}
	if title := screen.Fold(recorded.Title()); holds(screen.Fold(l.Record.Task.Goal), title) && holds(l.t.goal, title) &&
		frames(recorded, title) && !shows(now, title) {
		return because(ValueNotShown, "the goal is about %q, which the screen does not show", recorded.Title())
	}
	return Reason{}
}

// otherHeading refuses to work on the page of another item than the task's.
func (l *lane) otherHeading(i int) Reason {
	for _, e := range l.entered(i) {
		if heads(l.step(i).Screen, e.use.Text) && !states(l.t.Screen, e.Text) && (len(e.Values) != 1 || !states(l.t.Screen, e.Values[0])) {
			return because(ValueNotShown, "the recorded page was headed %q, and this one is not headed %q", e.use.Text, e.Text)
		}
	}
	return Reason{}
}

// otherDefault refuses to pay or send when what the recorded run could leave
// as it was is different now: a choice that the goal names, or an empty field.
func (l *lane) otherDefault(i int) Reason {
	s, now := l.step(i), l.t.Screen
	asked := screen.Fold(l.Record.Task.Goal)
	for k := range s.Screen.Elements {
		was := &s.Screen.Elements[k]
		switch name := screen.Fold(was.Label); {
		case was.Chrome || was == s.Target:
		case was.Kind == screen.Button && len(was.Texts) > 0 && !inRow(s.Screen, was) && len(name) > 2 && holds(asked, name) && holds(l.t.goal, name) && !shows(now, name):
			return because(ValueNotShown, "the goal names %q, which the screen no longer shows", was.Label)
		case was.Kind == screen.Input && was.Value == "" && !l.Steered:
			if is := newQuarry(s.Screen, was, l.values).find(now).element; is != nil && is.Value != "" && is.Value != was.Label {
				return because(FieldOccupied, "%q holds text that the recorded run left out", labelOf(was))
			}
		}
	}
	return Reason{}
}

// otherField refuses to commit a form whose field holds something else than was
// typed into it: completed, joined to old text, or read as cents.
func (l *lane) otherField(i int) Reason {
	recorded, entries := l.step(i).Screen, l.entered(i)
	for k := range recorded.Elements {
		was := &recorded.Elements[k]
		at := slices.IndexFunc(entries, func(e entry) bool { return e.use.Kind == goal.Typed && equivalent(was.Value, e.use.Text) })
		if was.Kind != screen.Input || was.Password || at < 0 {
			continue
		}
		is := newQuarry(recorded, was, l.values).find(l.t.Screen).element
		if want := entries[at].Text; is != nil && !equivalent(is.Value, want) {
			return because(ValueNotShown, "the field holds %q, and should hold %q", screen.Clip(is.Value, 80), screen.Clip(want, 80))
		}
	}
	return Reason{}
}

// otherAmount refuses to pay or delete more, or less, than the recorded run did
// without the goal saying so.
func (l *lane) otherAmount(i int, target *screen.Element) Reason {
	s := l.step(i)
	was, is := amounts(s.Screen, s.Target, l.values), amounts(l.t.Screen, target, nil)
	if !slices.Equal(was, is) {
		return because(AmountChanged, "the numbers that %q is about are %s, and were %s", s.Label(), cmp.Or(strings.Join(is, ", "), "gone"), cmp.Or(strings.Join(was, ", "), "not there"))
	}
	return Reason{}
}

var (
	number = regexp.MustCompile(`[0-9]+(?:[.,][0-9]+)*`)
	// tally counts characters, as the "145/1" on a button that sends a text.
	tally = regexp.MustCompile(`^[0-9]+ ?/ ?[0-9]+$`)
)

// amounts lists the numbers that a control acts on: the sums on the screen; if it is
// destructive, those in its label, its row's name and a count of selected items;
// and if it pays, every price outside the lists.
func amounts(s *screen.Screen, control *screen.Element, values swaps) []string {
	var texts []string
	grave, pays := destructive.in(control.Label), paying.in(control.Label)
	if grave {
		texts = slices.DeleteFunc(slices.Clone(control.Texts), tally.MatchString)
		if inRow(s, control) && newQuarry(s, control, nil).needsRow {
			texts = append(texts, rowName(s, control))
		}
	}
	for _, p := range s.Traits().Phrases {
		if !p.Listed && (grave && selecting.in(p.Folded) || pays && strings.ContainsAny(p.Folded, currencies)) {
			texts = append(texts, p.Folded)
		}
		if !totalling.in(p.Folded) {
			continue
		}
		total := []string{p.Folded}
		if e := s.At(s.Nodes[p.Node].Bounds.Center()); e != nil && !number.MatchString(p.Folded) {
			total = slices.Concat(e.Texts, s.Context(e))
		}
		if pays || strings.ContainsAny(strings.Join(total, ""), currencies) {
			texts = append(texts, total...)
		}
	}
	var found []string
	for _, text := range texts {
		found = append(found, number.FindAllString(values.apply(screen.Fold(text)), -1)...)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// equivalent reports whether two texts differ only as a field formats them.
func equivalent(a, b string) bool {
	a, b = screen.Fold(a), screen.Fold(b)
	x, isX := amountIn(a)
	y, isY := amountIn(b)
	if isX && isY && strings.ContainsAny(a+b, ".,") {
		return x == y
	}
	return a == b || bare(a) == bare(b) && bare(a) != "" || isX && isY && number.FindString(a) == number.FindString(b)
}

// money is a number with groups of three, one or two decimals, and a currency on either side.
var money = regexp.MustCompile(`^(?:[a-z]{3} |[` + currencies + `] ?)?([0-9]+(?:[., ][0-9]{3})*)(?:[.,]([0-9]{1,2}))?(?: [a-z]{3}| ?[` + currencies + `])?$`)

func amountIn(text string) (float64, bool) {
	m := money.FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	whole, decimals := m[1], m[2]
	if decimals == "" && strings.Count(whole, ".") == 1 { // "0.125" is not 125
		whole, decimals, _ = strings.Cut(whole, ".")
	}
	amount, err := strconv.ParseFloat(bare(whole)+"."+decimals, 64)
	return amount, err == nil
}

// heads reports whether text is the screen's title.
func heads(s *screen.Screen, text string) bool {
	return equivalent(s.Title(), text) && frames(s, text) && states(s, text)
}

// states reports whether a text of the screen, outside its lists, is just this.
func states(s *screen.Screen, text string) bool {
	return slices.ContainsFunc(s.Traits().Phrases, func(p screen.Phrase) bool { return !p.Listed && equivalent(p.Folded, text) })
}

// frames reports whether text stands on the screen outside its lists.
func frames(s *screen.Screen, text string) bool {
	const mention = 24 // with more around it, a value is only mentioned in passing
	text = screen.Fold(text)
	return utf8.RuneCountInString(text) > 1 && slices.ContainsFunc(s.Traits().Phrases, func(p screen.Phrase) bool {
		passing := !s.Nodes[p.Node].Editable && len(p.Folded) > len(text)+mention
		key := s.Nodes[p.Node].Clickable && !s.Nodes[p.Node].Editable && len(p.Folded) <= 2 // of a dial or a calendar
		return !p.Listed && !passing && !key && holds(p.Folded, text)
	})
}

// shows reports whether each text is on the screen, though perhaps formatted or cut short.
func shows(s *screen.Screen, texts ...string) bool {
	const enough = 20
	return !slices.ContainsFunc(texts, func(text string) bool {
		text = screen.Fold(text)
		start := []rune(bare(text))
		start = start[:min(len(start), enough)]
		return !slices.ContainsFunc(s.Traits().Phrases, func(p screen.Phrase) bool {
			return holds(p.Folded, text) || len(text) == 1 && holds(p.Folded, "0"+text) || len(start) > 6 && strings.Contains(bare(p.Folded), string(start))
		})
	})
}
