package replay

import "slices"

// vet refuses a grounded step that fits the screen but may not fit the task.
func (l *lane) vet(p *proposal) {
	i, s := p.step, l.step(p.step)
	final := (s.Commits() || s.last || s.role == ending) && p.reason.Code != ScrollToTarget
	commits := final && s.role != ending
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
		{s.role > navigating && s.role != ending && p.reason.Code != ScrollToTarget, l.otherHeading},
		{final, l.staleValue},
		{final, l.unshownValue},
		{commits, l.otherField},
		{commits && s.Target != nil, l.otherWarning},
		{commits && destructive.in(s.Label()), l.otherDefault},
		{commits && s.Target != nil && p.target != nil, func(i int) Reason { return l.otherAmount(i, p.target) }},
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
