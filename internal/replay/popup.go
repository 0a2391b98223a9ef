package replay

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// Dismissal is a pop-up that a successful run closed without taking it up.
// Its JSON form is a stored format.
type Dismissal struct {
	App string `json:"app"`
	// Message is the pop-up's masked text, which identifies it within App.
	Message string `json:"message"`
	// Button is the label that was tapped, or empty for Back.
	Button string `json:"button,omitempty"`
	// RunID and Step say where it was learned.
	RunID string `json:"run_id"`
	Step  int    `json:"step"`
}

// maxPopupButtons is a dialog's three buttons, a close icon and a check box.
const maxPopupButtons = 5

// IsPopup reports whether the screen shows a message with a few buttons, and
// nothing to fill in.
func IsPopup(s *screen.Screen) bool {
	buttons, form := dialogButtons(s)
	return !form && buttons > 0 && buttons <= maxPopupButtons && len(dialogMessage(s)) > 0
}

func dialogButtons(s *screen.Screen) (buttons int, form bool) {
	switches := 0
	for _, e := range dialogElements(s) {
		switch e.Kind {
		case screen.Input:
			form = true
		case screen.Switch:
			switches++
		case screen.Button:
			buttons++
		case screen.List, screen.Static:
		}
	}
	return buttons, form || switches > 1
}

func dialogElements(s *screen.Screen) []*screen.Element {
	dialog := s.Traits().Dialog
	if dialog < 0 && !isPermissionPrompt(s.Package) {
		return nil
	}
	var elements []*screen.Element
	for i := range s.Elements {
		if e := &s.Elements[i]; !e.Chrome && (dialog < 0 || s.Within(e.Node, dialog)) {
			elements = append(elements, e)
		}
	}
	return elements
}

// dialogMessage gives what a dialog says, without its buttons.
func dialogMessage(s *screen.Screen) []string {
	var texts []string
	for _, e := range dialogElements(s) {
		if e.Kind == screen.Static {
			texts = append(texts, e.Texts...)
		}
	}
	return texts
}

func popupKey(s *screen.Screen) string {
	return screen.Clip(screen.Mask(strings.Join(dialogMessage(s), " ")), 500)
}

// closesPopup reports whether the step only got a message out of the way.
// Agreeing to a question about deleting or sending is more than that.
func (s *Step) closesPopup() bool {
	label := labelOf(s.Target)
	if !IsPopup(s.Screen) {
		return s.Action.Type == memory.Click && declining.is(label) && s.leavesPage()
	}
	message := popupKey(s.Screen)
	if isQuestion(message) && holds(message, screen.Fold(label)) && !cancelling.is(label) {
		return false // "Close all tabs?"
	}
	if s.Action.Type == memory.NavigateBack || declining.is(label) || cancelling.is(label) || strings.HasSuffix(s.Screen.Package, "permissioncontroller") {
		return true
	}
	buttons, _ := dialogButtons(s.Screen)
	return acknowledging.is(label) && (buttons == 1 || isPermissionPrompt(s.Screen.Package) || !destructive.in(message) && !isQuestion(message))
}

// dismissals lists the pop-ups that any task would close the same way: not
// questions that the run brought up itself, complaints, or permissions.
func (r *Record) dismissals() []Dismissal {
	var found []Dismissal
	for i := range r.Steps {
		s := &r.Steps[i]
		if !IsPopup(s.Screen) || !s.closesPopup() || isSystem(s.Screen.Package) || s.after == nil {
			continue
		}
		message, label := popupKey(s.Screen), labelOf(s.Target)
		buttons, _ := dialogButtons(s.Screen)
		prompted := i > 0 && (r.Steps[i-1].Commits() || Fit(r.Steps[i-1].Screen, s.after) >= samePageFit)
		unasked := declining.is(label) || !prompted && (buttons == 1 || !acknowledging.is(label))
		losesWork := i > 0 && r.Steps[i-1].backsOut() && !r.Steps[i-1].closesPopup() || s.backsOut() && isQuestion(message) && concluding.in(message)
		if unasked && !losesWork && popupKey(s.after) != message && !complaining.in(message) && (!prompted || !destructive.in(message)) {
			found = append(found, Dismissal{App: s.Screen.Package, Message: message, Button: label, RunID: r.RunID, Step: s.N})
		}
	}
	return found
}

// dismiss closes a known pop-up, unless the goal names one of its buttons.
func (t *turn) dismiss() *proposal {
	if len(t.Dismissals) == 0 || !IsPopup(t.Screen) {
		return nil
	}
	message, elements := popupKey(t.Screen), dialogElements(t.Screen)
	known := slices.IndexFunc(t.Dismissals, func(d Dismissal) bool { return d.App == t.Screen.Package && d.Message == message })
	if known < 0 {
		return nil
	}
	d := t.Dismissals[known]
	p := &proposal{
		action: &memory.Action{Type: memory.NavigateBack}, source: &Source{RunID: d.RunID, Step: d.Step}, fit: 1,
		reason: because(PopupDismissed, "a successful run closed this pop-up the same way"),
	}
	for _, e := range elements {
		switch label := screen.Fold(labelOf(e)); {
		case e.Kind != screen.Button || e.Disabled:
		case d.Button != "" && label == screen.Fold(d.Button):
			point := e.Center
			p.action, p.target = &memory.Action{Type: memory.Click, Point: &point}, e
		case holds(t.goal, label):
			return nil
		}
	}
	if d.Button != "" && p.target == nil {
		return nil
	}
	return p
}
