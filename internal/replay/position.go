package replay

import (
	"cmp"
	"slices"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
)

// propose finds the step that the screen is at and grounds it. It gives nil
// when the screen fits no step.
func (l *lane) propose() *proposal {
	if l.Stalled && l.t.Profile.guards(NoEffect) {
		last := l.Done[len(l.Done)-1]
		return l.at(last).refuse(NoEffect, "the last step changed the recorded screen, but not this one")
	}
	var passed *proposal
	for range len(l.Record.Steps) + 1 {
		p := l.locate()
		if p != nil && p.needless {
			l.pass(p.step)
			if p.reason.Code == AlreadySet {
				passed = p
			}
			continue
		}
		if p != nil && p.reason.Code != RecordEnded {
			l.At = &p.step
		}
		switch {
		case passed == nil:
		case p == nil:
			return passed
		case p.action != nil:
			p.reason = passed.reason
		}
		return p
	}
	return passed
}

func (l *lane) locate() *proposal {
	steps := l.Record.Steps
	var refused *proposal
	for _, i := range l.reachable() {
		if refused != nil && (i < refused.step || l.fitAt(i) < refused.fit-closeFit) {
			continue
		}
		p := l.ground(i)
		if p.action != nil || p.needless || steps[i].role != incidental {
			return p
		}
		refused = cmp.Or(refused, p) // a pop-up that is gone, perhaps
	}
	if refused != nil {
		return refused
	}
	if n := len(steps); n > 0 && l.Following && l.firstOwed() == n && !slices.ContainsFunc(steps[l.Next:], func(s Step) bool { return s.role != incidental }) {
		return l.at(n-1).refuse(RecordEnded, "every step of the record is done")
	}
	return cmp.Or(l.beyond(), l.rewind(), l.enter())
}

// reachable lists the steps that may come next and fit the screen, best first.
// The expected step needs only a loose fit, as do those behind a pop-up or a
// scroll; any other needs a strict one.
func (l *lane) reachable() []int {
	steps := l.Record.Steps
	last := min(l.firstOwed(), len(steps)-1)
	score := map[int]float64{}
	var found []int
	expected := l.Following
	for i := min(l.Next, last); i >= 0 && i <= last; i++ {
		if l.done(i) || steps[i].Action.Idle() {
			continue
		}
		seeking := l.Scrolls > 0 && l.Sought == i && l.t.Performed.Reveals() != "" && l.t.Screen.Package == steps[i].Screen.Package
		switch {
		case seeking, expected && l.fitAt(i) >= l.looseFit(i) && !l.behind(i):
			score[i] = l.fitAt(i) + 2*closeFit
		case l.fitAt(i) >= joinFit && !l.behind(i):
			score[i] = l.fitAt(i)
		}
		if _, ok := score[i]; ok {
			score[i] -= closeFit * float64(min(len(found), 1)) // the earliest is likeliest
			found = append(found, i)
		}
		expected = expected && steps[i].role == incidental
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(score[b], score[a]) })
	return found
}

// looseFit is the fit that an expected step needs: less when it has a name to find.
func (l *lane) looseFit(i int) float64 {
	if s := l.step(i); s.Target != nil && s.Target.Label != "" || s.Action.Reveals() != "" {
		return followFit
	}
	return blindFit
}

// behind reports whether the screen is rather the one before the last step than step i's.
func (l *lane) behind(i int) bool {
	if !l.Following || len(l.Done) == 0 {
		return false
	}
	last := l.Done[len(l.Done)-1]
	return last < i && l.step(last).role != incidental && l.step(last).leavesPage() && l.fitAt(last) > l.fitAt(i)+2*closeFit
}

// beyond handles a screen that fits only past a step that is still owed.
func (l *lane) beyond() *proposal {
	owed, best := l.firstOwed(), -1
	for i := owed + 1; i < len(l.Record.Steps); i++ {
		if !l.done(i) && !l.step(i).Action.Idle() && l.fitAt(i) >= joinFit && (best < 0 || l.fitAt(i) > l.fitAt(best)+closeFit) {
			best = i
		}
	}
	switch {
	case best < 0:
		return nil
	case l.evident(owed, best):
		return &proposal{lane: l, step: owed, needless: true}
	case l.Steered && l.step(best).Action.Type == memory.InputText && !l.step(best).Commits(), !l.t.Profile.guards(ValueNotEntered):
		// The caller filled the earlier pages its own way. Typing here keeps nothing yet.
		return l.ground(best)
	case l.entersValue(owed):
		return l.at(best).refuse(ValueNotEntered, "the screen is past step %d, whose value has not been entered", l.step(owed).N)
	default:
		return l.at(best).refuse(StepSkipped, "the screen is past step %d, which has not been done", l.step(owed).N)
	}
}

// evident reports whether the screen shows the value that the owed step
// enters, as the recorded screen of step here did.
func (l *lane) evident(owed, here int) bool {
	s, evident := l.step(owed), false
	for _, use := range s.Uses {
		switch to := l.resolve(owed, use); {
		case to.Kind == goal.Plain && use.Kind == goal.Tapped:
		case to.Kind == goal.Plain, to.Kind == goal.Unknown, use.Kind == goal.Switched:
			return false
		case !frames(l.step(here).Screen, use.Text) || !frames(l.t.Screen, to.Text):
			return false
		case heads(l.step(here).Screen, use.Text) && !states(l.t.Screen, to.Text):
			return false
		default:
			evident = true
		}
	}
	return evident && !s.Commits()
}

// unskippable lists, for the selector, the steps that fit the screen and lie
// past owed steps but past no value and no commit.
func (l *lane) unskippable() []candidate {
	var found []candidate
	for i := l.firstOwed(); i < len(l.Record.Steps); i++ {
		s := l.step(i)
		if !l.done(i) && s.role != ending && !s.Action.Idle() && l.t.alike(s.Screen, strict) {
			found = append(found, candidate{l, i})
		}
		if !l.done(i) && (l.entersValue(i) || s.Commits()) {
			break
		}
	}
	return found
}

// rewind takes the record up again, once, when the phone has fallen back to an
// earlier page and nothing but navigation is lost. A caller that went back on
// purpose is not led forward again.
func (l *lane) rewind() *proposal {
	if l.Rewound || l.t.Performed.Type == memory.NavigateBack || cancelling.is(labelOf(l.t.touched)) {
		return nil
	}
	for i := l.Next - 1; i >= 0 && l.step(i).role <= navigating; i-- {
		justDone := len(l.Done) > 0 && l.Done[len(l.Done)-1] == i
		if l.step(i).Navigates() && l.fitAt(i) >= samePageFit && !justDone {
			l.Done = slices.DeleteFunc(l.Done, func(j int) bool { return j >= i })
			l.Next, l.Rewound = i, true
			return l.ground(i)
		}
	}
	return nil
}

// enter serves a first step that works from any screen.
func (l *lane) enter() *proposal {
	if len(l.Record.Steps) == 0 || len(l.Done) > 0 || l.t.Previous != nil || l.t.Gap {
		return nil
	}
	s := l.step(0)
	if s.Action.Type != memory.OpenApp && s.Action.Type != memory.NavigateHome {
		return nil
	}
	if s.after != nil && s.after.Package == l.t.Screen.Package {
		return nil
	}
	return l.ground(0)
}
