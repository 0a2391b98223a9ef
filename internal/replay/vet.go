package replay

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/screen"
)

// vet refuses a grounded step that fits the screen but may not fit the task.
func (l *lane) vet(p *proposal) {
	i, s := p.step, l.step(p.step)
	final := (s.Commits() || s.role == ending) && p.reason.Code != ScrollToTarget
	for _, check := range []struct {
		applies bool
		refusal func(int) Reason
	}{
		{slices.Contains(l.Distrusted, s.N), l.distrust},
		{slices.Contains(l.Overruled, i), l.overrule},
		{l.Branching, l.branch},
		{s.Target != nil && s.Action.Touches(), l.staleChoice},
		{s.role > navigating, l.divergence},
		{s.Screen.Traits().Dialog >= 0 && s.role != ending && s.Action.Touches(), l.otherQuestion},
		{final, l.staleValue},
		{final, l.unshownValue},
	} {
		if !check.applies {
			continue
		}
		if reason := check.refusal(i); reason.Code != "" && l.t.Profile.guards(reason.Code) {
			p.needless = false
			p.refuse(reason.Code, "%s", reason.Text)
			return
		}
	}
}

func (l *lane) distrust(i int) Reason {
	return because(StepUnreliable, "step %d of the record keeps failing", l.step(i).N)
}

func (l *lane) overrule(i int) Reason {
	return because(StepOverruled, "step %d was served before, and the caller did otherwise", l.step(i).N)
}

func (*lane) branch(int) Reason {
	return because(ConditionUnknown, "the goal has a condition, and this episode has seen something that the recorded run did not")
}

// staleChoice refuses a number or date that the goal does not explain once the
// screens have told something new: the recorded run may have worked it out from them.
func (l *lane) staleChoice(i int) Reason {
	s := l.step(i)
	if l.News && s.role == acting && numeric(s.Target.Label) && !l.entersValue(i) {
		return because(ValueUnknown, "the recorded run picked %q, which may have followed from what it had read", s.Label())
	}
	return Reason{}
}

// divergence keeps a record of another task of the family to its navigation
// and its shared values.
func (l *lane) divergence(i int) Reason {
	if s := l.step(i); l.Binding.Diverges && (s.Commits() || !l.entersValue(i)) {
		return because(RecordEnded, "from here the record does what only its own goal asked for")
	}
	return Reason{}
}

// otherQuestion refuses to answer a dialog that asks something else than the
// recorded one, however alike its buttons are.
func (l *lane) otherQuestion(i int) Reason {
	s := l.step(i)
	was, is := dialogMessage(s.Screen), dialogMessage(l.t.Screen)
	generic := commitsBy(s.Label()) || acknowledging.is(s.Label()) || cancelling.is(s.Label())
	if !generic || !IsPopup(s.Screen) {
		return Reason{}
	}
	asked, asks := l.values.apply(screen.Fold(strings.Join(was, " "))), screen.Fold(strings.Join(is, " "))
	grave := destructive.in(asks) || destructive.in(s.Label())
	kept := 0
	for _, line := range was {
		line = l.values.apply(screen.Fold(line))
		if slices.ContainsFunc(is, func(now string) bool { return sameLine(line, screen.Fold(now), grave) }) {
			kept++
		}
	}
	if grave && (kept < len(was) || !slices.Equal(graveWords(asked), graveWords(asks))) || 2*kept < len(was) {
		return because(DialogChanged, "the dialog asks %q, and the recorded one asked %q", screen.Clip(strings.Join(is, " "), 80), screen.Clip(strings.Join(was, " "), 80))
	}
	return Reason{}
}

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

// staleValue refuses to commit or finish while part of an old value may remain,
// or when missed steps may have committed already.
func (l *lane) staleValue(i int) Reason {
	if value, stale := l.Binding.Stale(); stale && (len(value.Steps) == 0 || value.Steps[0] <= l.step(i).N) {
		return because(ValueNotEntered, "the record enters only part of %q", value.New)
	}
	if l.Gapped && l.step(i).Commits() {
		return because(StepSkipped, "steps were missed, and may have done this already")
	}
	return Reason{}
}

// unshownValue refuses to commit or finish on a screen that is about something
// else: where the recorded one showed a value of its task, this one must show ours.
func (l *lane) unshownValue(i int) Reason {
	recorded, now := l.step(i).Screen, l.t.Screen
	for j := range i {
		for _, use := range l.step(j).Uses {
			to := l.resolve(j, use)
			if use.Kind == goal.Switched || use.Kind == goal.Opened || to.Kind != goal.Kept && to.Kind != goal.Replaced || isSystem(l.step(j).Screen.Package) {
				continue
			}
			if frames(recorded, use.Text) && !shows(now, to.Text) && (len(to.Values) == 0 || !shows(now, to.Values...)) {
				return because(ValueNotShown, "the recorded screen showed %q, and this one does not show %q", use.Text, to.Text)
			}
		}
	}
	if title := screen.Fold(recorded.Title()); holds(screen.Fold(l.Record.Task.Goal), title) && holds(l.t.goal, title) &&
		frames(recorded, title) && !shows(now, title) {
		return because(ValueNotShown, "the goal is about %q, which the screen does not show", recorded.Title())
	}
	return Reason{}
}

// frames reports whether text stands on the screen outside its lists.
func frames(s *screen.Screen, text string) bool {
	const mention = 24 // with more around it, a value is only mentioned in passing
	text = screen.Fold(text)
	return utf8.RuneCountInString(text) > 1 && slices.ContainsFunc(s.Traits().Phrases, func(p screen.Phrase) bool {
		passing := !s.Nodes[p.Node].Editable && len(p.Folded) > len(text)+mention
		return !p.Listed && !passing && holds(p.Folded, text)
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
			return holds(p.Folded, text) || len(start) > 6 && strings.Contains(bare(p.Folded), string(start))
		})
	})
}
