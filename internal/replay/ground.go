package replay

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// ground turns step i into an action on this screen, with the task's values,
// or says why it cannot.
func (l *lane) ground(i int) *proposal {
	s, p := l.step(i), l.at(i)
	l.observe(i)
	action := s.Action
	action.Point = nil
	p.action = &action
	p.reason = because(ScreenMatched, "the screen fits step %d of the record", s.N)
	switch {
	case s.role == ending:
		l.groundEnd(p)
	case s.swipes:
		l.groundTarget(p)
	case action.Reveals() != "":
		l.groundScroll(p)
	case action.Type == memory.NavigateBack && s.role == incidental && showsKeyboard(s.Screen) && !showsKeyboard(l.t.Screen):
		p.refuse(TargetMissing, "the recorded run went back to hide a keyboard, and none shows")
	case action.Type == memory.OpenApp:
		action.AppName = l.groundText(p)
	case action.Type == memory.InputText:
		if action.Text = l.groundText(p); p.action != nil {
			l.groundTarget(p)
		}
	case action.Touches() && l.pagedToDate(i):
		p.action, p.needless = nil, true
	case action.Touches():
		l.groundTarget(p)
	}
	if p.action != nil || p.needless {
		l.vet(p)
	}
	return p
}

// groundText gives what to type or open. It must come from the goal or from a
// screen of this episode, never from the record alone.
func (l *lane) groundText(p *proposal) string {
	use := l.step(p.step).Uses[0]
	to, read := l.resolve(p.step, use), l.reads(p.step, use)
	switch {
	case to.Kind == goal.Unknown && read:
		p.refuse(ValueUnknown, "the recorded run read this text on a screen, and it could not be read again")
	case to.Kind == goal.Unknown:
		p.refuse(ValueUnknown, "this goal's value in place of %q could not be worked out", use.Text)
	case to.Kind == goal.Plain && use.Kind == goal.Typed && use.Text != "" && l.t.Profile.guards(TextUnexplained):
		p.refuse(TextUnexplained, "the recorded run typed text that neither its goal nor a screen gave")
	case read:
		p.reason = because(ValueReread, "the recorded run typed what a screen showed; this episode's screen showed %q", to.Text)
	case to.Kind == goal.Replaced:
		p.reason = because(ParameterReplaced, "the recorded run %s %q; this goal has %q", use.Kind, use.Text, to.Text)
	}
	if to.Kind == goal.Replaced {
		p.params = []memory.Parameter{{Old: use.Text, New: to.Text}}
	}
	return to.Text
}

// groundTarget finds the element to touch or type into.
func (l *lane) groundTarget(p *proposal) {
	s, now := l.step(p.step), l.t.Screen
	if s.Target == nil {
		l.groundBlind(p)
		return
	}
	q, params, known := l.quarry(p.step)
	if !known {
		p.refuse(ValueUnknown, "this task's value in place of %q could not be worked out", s.Label())
		return
	}
	if len(params) > 0 {
		p.params = params
		p.reason = because(ParameterReplaced, "the recorded run tapped %q; this task has %q", params[0].Old, params[0].New)
	}
	if p.target = l.sight(p, q); p.target == nil || p.reason.Code == ScrollToTarget {
		return
	}
	point, free := aim(s, now, p.target, l.values)
	p.action.Point = &point
	switch guards := l.t.Profile.guards; {
	case p.target.Disabled && !s.Target.Disabled && guards(TargetDisabled):
		p.refuse(TargetDisabled, "%q is disabled", labelOf(p.target))
	case !free && guards(TargetCovered):
		p.refuse(TargetCovered, "something lies over %q", labelOf(p.target))
	case s.toggles:
		l.groundSwitch(p)
	case s.marks && chosen(now, p.target) && guards(AlreadySet):
		p.needless = !toggling.in(l.t.goal)
		p.refuse(AlreadySet, "%q is already chosen", labelOf(p.target))
	case s.Action.Type == memory.InputText && p.target.Kind == screen.Input:
		l.groundField(p)
	}
}

// sight gives the one element that is the target, or else fills p with a
// refusal or a scroll in search of it.
func (l *lane) sight(p *proposal, q *quarry) *screen.Element {
	now, guards := l.t.Screen, l.t.Profile.guards
	label := l.step(p.step).Label()
	if len(p.params) > 0 && q.e.Kind != screen.Input {
		label = p.params[0].New
	}
	found := q.find(now)
	switch {
	case found.element != nil && !l.keepsRank(q, found.element):
		p.refuse(TargetAmbiguous, "the goal picks by order, and %q has another place in its list now", label)
		return nil
	case found.element != nil:
		return found.element
	case len(found.rivals) > 0 && !guards(TargetAmbiguous):
		return found.rivals[0]
	case len(found.rivals) > 0:
		p.refuse(TargetAmbiguous, "%d elements could be %q", len(found.rivals), label)
		return nil
	}
	if l.Sought != p.step {
		l.Scrolls, l.Sweeps = 0, 0
	}
	if l.turnMonth(p, q) {
		return p.target
	}
	var usurper *screen.Element
	if l.Scrolls == 0 && len(p.params) == 0 && p.fit >= joinFit {
		usurper = q.usurper(now)
	}
	switch {
	case usurper != nil && !guards(TargetReplaced):
		return usurper
	case usurper != nil && (!inRow(q.on, q.e) || unseenRows(q.on, now) <= 1):
		p.refuse(TargetReplaced, "%q stands where %q was", labelOf(usurper), label)
	case !l.seek(p, q, label):
		p.refuse(TargetMissing, "%q is not on the screen", label)
	}
	return p.target
}

// groundBlind serves an action that was recorded on no element. With nothing
// to recognise, the screen must be all but the same.
func (l *lane) groundBlind(p *proposal) {
	s, now := l.step(p.step), l.t.Screen
	if s.Action.Point == nil {
		if p.target = now.FieldAt(nil); p.target != nil {
			point := p.target.Center
			p.action.Point = &point
		}
		if s.Action.Type != memory.InputText {
			p.refuse(TargetMissing, "the recorded touch has no place")
		}
		return
	}
	point, found := aimBlind(s, now)
	if p.action.Point = &point; !found || p.fit < joinFit || now.Traits().Blank {
		p.refuse(TargetMissing, "the recorded touch hit no element, and the screen differs there")
	}
}

// wanted gives the state that step i should leave its switch in.
func (l *lane) wanted(i int) (on, known bool) {
	use := l.step(i).Uses[0]
	to := l.resolve(i, use)
	if to.Kind == goal.Plain {
		return use.On, true
	}
	return to.On, to.Kind != goal.Unknown
}

func (l *lane) groundSwitch(p *proposal) {
	s := l.step(p.step)
	on, known := l.wanted(p.step)
	control := switchOf(l.t.Screen, p.target)
	if control != nil && control != p.target {
		point := control.Center
		p.target, p.action.Point = control, &point
	}
	switch {
	case !known:
		p.refuse(ValueUnknown, "the goal does not say how to set %q", labelOf(p.target))
	case control == nil:
		p.refuse(TargetReplaced, "%q is no longer a switch", labelOf(p.target))
	case control.Disabled && !s.Target.Disabled && l.t.Profile.guards(TargetDisabled):
		p.refuse(TargetDisabled, "%q is disabled", labelOf(p.target))
	case p.target.Checked == on && l.t.Profile.guards(AlreadySet):
		p.needless = !toggling.in(l.t.goal)
		p.refuse(AlreadySet, "%q is already %s", labelOf(p.target), onOff(on))
	case on == s.Target.Checked:
		p.params = append(p.params, memory.Parameter{Old: onOff(!on), New: onOff(on)})
		p.reason = because(ParameterReplaced, "the recorded run turned it %s; this goal wants it %s", onOff(!on), onOff(on))
	}
}

// switchOf gives e if it is a switch, else the one switch within it, or nil.
func switchOf(s *screen.Screen, e *screen.Element) *screen.Element {
	if e == nil || e.Kind == screen.Switch {
		return e
	}
	var found *screen.Element
	for i := range s.Elements {
		if o := &s.Elements[i]; o.Kind == screen.Switch && s.Within(o.Node, e.Node) {
			if found != nil {
				return nil
			}
			found = o
		}
	}
	return found
}

// showsKeyboard reports whether the tree holds more of the system's than its bars.
func showsKeyboard(s *screen.Screen) bool {
	return slices.ContainsFunc(s.Nodes, func(n screen.Node) bool {
		return n.Chrome && !n.Hidden && n.Package != s.Package && !isSystem(n.Package)
	})
}

func chosen(s *screen.Screen, e *screen.Element) bool { return e.Checked || s.Nodes[e.Node].Selected }

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// groundField keeps typed text from being added to what a field holds already.
func (l *lane) groundField(p *proposal) {
	s, held := l.step(p.step), p.target.Value
	if held == "" || held == s.Target.Value {
		return
	}
	if held == p.action.Text && !s.Action.PressEnter && s.Target.Value != s.Action.Text {
		p.needless = true
		p.refuse(AlreadySet, "the field already holds %q", held)
		return
	}
	alone := s.after != nil && slices.ContainsFunc(s.after.Elements, func(e screen.Element) bool { return e.Value == s.Action.Text })
	p.action.ClearText = p.action.ClearText || alone || s.Target.Value == ""
	const longestEntry = 200
	document := func(text string) bool { return strings.Contains(text, "\n") || len(text) > longestEntry }
	if p.action.ClearText && document(held) && !document(s.Target.Value) && l.t.Profile.guards(FieldOccupied) {
		p.refuse(FieldOccupied, "typing would replace a text that the recorded field did not hold")
	}
}
