package replay

import (
	"strings"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

func (r *Record) assignRoles() {
	typed := false // text is waiting on this page
	for i := range r.Steps {
		s := &r.Steps[i]
		s.role = s.findRole(typed)
		typed = s.Action.Type == memory.InputText || typed && !s.leavesPage() && s.role != committing
		r.markDetour(i)
	}
	// The last thing a run did is what it came for, whatever it looks like.
	for i := len(r.Steps) - 1; i >= 0; i-- {
		if s := &r.Steps[i]; s.role != ending && s.role != incidental {
			s.last = s.Action.Touches() && !s.toggles
			if s.role == navigating && s.Action.Touches() {
				s.role = acting
			}
			break
		}
	}
}

func (s *Step) findRole(typed bool) role {
	a := s.Action
	switch {
	case a.Ends():
		return ending
	case s.swipes:
		return committing
	case a.Idle(), a.Reveals() != "" && !s.turnsWheel(), s.closesPopup():
		return incidental
	case a.Type == memory.OpenApp, a.Type == memory.NavigateHome:
		return navigating
	case a.Type == memory.KeyboardEnter, a.Type == memory.InputText && a.PressEnter:
		return committing
	case a.Type == memory.NavigateBack && !s.leavesPage():
		return incidental // it hid the keyboard
	case a.Type == memory.NavigateBack && typed:
		return committing // many editors save on leaving
	case a.Type == memory.NavigateBack:
		return navigating
	case !a.Touches():
		return acting
	default:
		return s.touchRole(typed)
	}
}

func (s *Step) touchRole(typed bool) role {
	label := ""
	if s.Target != nil {
		label = s.Target.Label
	}
	switch {
	case isLauncher(s.Screen.Package) && s.Action.Type == memory.Click && s.leavesPage():
		return navigating
	case s.Target != nil && s.Target.Kind == screen.Input && !s.leavesPage():
		return incidental
	case s.Target != nil && s.Target.Kind == screen.Switch:
		return acting
	case commitsBy(label), typed && s.leavesPage() && !s.opensDialog():
		return committing
	case !s.leavesPage(), s.Action.Type != memory.Click, s.choosesInDialog():
		return acting
	default:
		return navigating
	}
}

// commitsBy reports whether a label is a short command to change something.
func commitsBy(label string) bool {
	folded := screen.Fold(label)
	callsOff := strings.HasPrefix(folded, "cancel ") || strings.HasPrefix(folded, "取消") && folded != "取消"
	return len([]rune(label)) <= 40 && (callsOff || destructive.in(label) || concluding.in(label))
}

func (s *Step) leavesPage() bool {
	return s.after == nil || s.opensDialog() || s.Screen.Title() != s.after.Title() && Fit(s.Screen, s.after) < samePageFit ||
		Fit(s.Screen, s.after) < joinFit
}

func (s *Step) opensDialog() bool {
	return s.after != nil && s.Screen.Traits().Dialog < 0 && s.after.Traits().Dialog >= 0
}

// choosesInDialog tells picking a value, which has a title over it, from
// taking an entry of a menu.
func (s *Step) choosesInDialog() bool {
	return s.Screen.Traits().Dialog >= 0 && len(dialogMessage(s.Screen)) > 0
}

// turnsWheel reports whether a scroll sets a value.
func (s *Step) turnsWheel() bool {
	return s.Target != nil && isWheel(&s.Screen.Nodes[s.Target.Node])
}

func (s *Step) backsOut() bool {
	return s.Action.Type == memory.NavigateBack || s.Action.Type == memory.NavigateHome || cancelling.is(labelOf(s.Target))
}

// markDetour marks the steps up to i as incidental if step i backs out to a
// screen that the run was on before, with nothing kept in between.
func (r *Record) markDetour(i int) {
	s := &r.Steps[i]
	if !s.backsOut() || s.after == nil || s.role == committing {
		return
	}
	for from := i - 1; from >= 0 && r.Steps[from].role <= navigating; from-- {
		if r.Steps[from].Screen.Traits().Wording == s.after.Traits().Wording {
			for j := from; j <= i; j++ {
				r.Steps[j].role = incidental
			}
			return
		}
	}
}
