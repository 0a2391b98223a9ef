package replay

import (
	"slices"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// groundEnd serves the finish, if the whole record was followed and its result shows.
func (l *lane) groundEnd(p *proposal) {
	s := l.step(p.step)
	switch {
	case l.Binding.Relation == memory.SameFamily:
		p.refuse(RecordEnded, "the record did the first part of this task, and ends here")
	case s.Action.Type == memory.Answer:
		p.refuse(AnswerNeeded, "the task wants an answer, and a recorded one may be out of date")
	case s.Action.GoalStatus == memory.Infeasible:
		p.refuse(FinishUnproven, "the recorded run gave up here")
	case l.firstOwed() < p.step || !l.Following && p.fit < samePageFit:
		p.refuse(FinishUnproven, "not all of the record was followed")
	case !l.switchesHold(p.step):
		p.refuse(FinishUnproven, "a switch that the task sets is not as wanted")
	case !l.showsResult(p.step):
		p.refuse(FinishUnproven, "the screen does not show the result that the recorded one did")
	case l.complains(s.Screen):
		p.refuse(FinishUnproven, "the screen reports a problem that the recorded one did not")
	default:
		p.action.Text, p.action.GoalStatus = "", memory.Complete
		p.reason = because(RecordFinished, "the whole record was followed, and the screen fits its last")
	}
}

// switchesHold checks the last setting of each switch that is still in sight.
func (l *lane) switchesHold(end int) bool {
	checked := map[*screen.Element]bool{}
	for i := end - 1; i >= 0; i-- {
		if !l.step(i).toggles || l.fitAt(i) < joinFit {
			continue
		}
		q, _, _ := l.quarry(i)
		e := switchOf(l.t.Screen, q.find(l.t.Screen).element)
		if on, known := l.wanted(i); e != nil && !checked[e] && known && e.Checked != on {
			return false
		}
		checked[e] = true
	}
	return true
}

func (l *lane) complains(recorded *screen.Screen) bool {
	return slices.ContainsFunc(l.t.Screen.Traits().Phrases, func(p screen.Phrase) bool {
		return (!p.Listed || !prose(p.Folded)) && !recorded.Traits().Said.Has(p.Key) && !holds(l.t.goal, p.Folded) && complaining.in(p.Folded)
	}) || IsPopup(l.t.Screen) && recorded.Traits().Dialog < 0 && !IsPopup(recorded)
}

// showsResult checks the screen against the record's last by more than its
// page: it must have the same heading, and must not be more like one of the
// screens that the run had on that page before its work was done.
func (l *lane) showsResult(end int) bool {
	final := l.step(end).Screen
	if title := l.values.apply(screen.Fold(final.Title())); l.fitAt(end) < joinFit+closeFit && title != "" &&
		!l.t.Screen.Traits().Said.Has(screen.PhraseKey(title)) && !shows(l.t.Screen, title) {
		return false
	}
	for i := range end {
		if s := l.step(i); s.toggles && l.resolve(i, s.Uses[0]).Kind == goal.Replaced {
			return true // the task runs the other way, so the record's start is its result
		}
	}
	now, after := facts(l.t.Screen, nil), facts(final, l.values)
	worked := false
	for i := end - 1; i >= 0; i-- {
		if worked = worked || l.step(i).role > navigating; !worked || l.fitAt(i) < blindFit {
			continue
		}
		before := facts(l.step(i).Screen, l.values)
		if now.sidesWith(before, after) > now.sidesWith(after, before) {
			return false
		}
	}
	return true
}

// factSet is what a screen says: its texts, exactly and masked, and its switches that are on.
type factSet struct {
	exact  map[string]uint64
	masked map[uint64]bool
}

func facts(s *screen.Screen, values swaps) factSet {
	f := factSet{exact: map[string]uint64{}, masked: map[uint64]bool{}}
	for _, p := range s.Traits().Phrases {
		text, key := values.apply(p.Folded), p.Key
		if text != p.Folded {
			key = screen.PhraseKey(text)
		}
		f.exact[text], f.masked[key] = key, true
	}
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Kind == screen.Switch && e.Checked {
			text := values.apply(screen.Fold(e.Label)) + "\x00on"
			f.exact[text] = screen.PhraseKey(text)
		}
	}
	return f
}

// sidesWith counts the facts that set a apart from b and that f has too, less
// those it lacks. A fact that is only a changed number counts just when it is there.
func (f factSet) sidesWith(a, b factSet) int {
	n := 0
	for text, key := range a.exact {
		_, common := b.exact[text]
		_, here := f.exact[text]
		switch {
		case common:
		case here || !b.masked[key] && f.masked[key]:
			n++
		case !b.masked[key]:
			n--
		}
	}
	return n
}
