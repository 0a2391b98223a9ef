package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// Record is a run made ready for following. It never changes, so it may be
// cached and shared.
type Record struct {
	RunID string
	Task  memory.Task
	Steps []Step
	// Final is the screen after the last step, or nil.
	Final *screen.Screen
	// Apps are the packages that the run worked in, in order, without the
	// launcher and the system's dialogs.
	Apps []string
}

// Step is one recorded action.
type Step struct {
	// N is the step's number in its run.
	N      int
	Screen *screen.Screen
	Action memory.Action
	// Target is the element that Action worked on, or nil.
	Target *screen.Element
	// Uses are the texts that the step typed, tapped or switched.
	Uses []goal.Use

	after   *screen.Screen // nil when unseen
	role    role
	toggles bool
	marks   bool
	swipes  bool // a row aside, which Target then is
	last    bool // the last thing that the run did
	reading *reading
}

// role says what it would mean to leave a step out.
type role int

const (
	// incidental steps serve the moment: a wait, a scroll, focusing a field,
	// closing a pop-up, a detour.
	incidental role = iota
	// navigating steps only lead to another page.
	navigating
	// acting steps change something on a page: typing, a choice, a switch.
	acting
	// committing steps may change what the app holds, for good.
	committing
	// ending steps answer or finish.
	ending
)

// Commits reports whether the step may change what the app holds.
func (s *Step) Commits() bool { return s.role == committing }

// Navigates reports whether the step only leads to another page.
func (s *Step) Navigates() bool { return s.role == navigating }

// Label names the step's target, or the app it opens.
func (s *Step) Label() string { return cmp.Or(labelOf(s.Target), s.Action.AppName) }

// Summary tells the step in a sentence.
func (s *Step) Summary() string { return Summarize(s.Action, s.Target) }

// NewRecord reads a run. Screens holds each step's parsed screen and then, if
// it was seen, the final one. The run's own Observations are not read.
func NewRecord(run memory.Run, screens []*screen.Screen) *Record {
	r := &Record{RunID: run.ID, Task: run.Task, Steps: make([]Step, len(run.Steps))}
	if len(screens) > len(run.Steps) {
		r.Final = screens[len(run.Steps)]
	}
	for i, recorded := range run.Steps {
		s := Step{N: i, Screen: screens[i], Action: recorded.Action, Target: screens[i].Target(recorded.Action)}
		if i+1 < len(screens) {
			s.after = screens[i+1]
		}
		if row := s.swipedRow(); row != nil {
			s.Target, s.swipes = row, true
		}
		s.toggles = s.flipsSwitch()
		s.marks = !s.toggles && s.marksTarget()
		s.Uses = s.findUses()
		r.Steps[i] = s
	}
	for _, s := range screens {
		if s.Package != "" && !isSystem(s.Package) && !slices.Contains(r.Apps, s.Package) {
			r.Apps = append(r.Apps, s.Package)
		}
	}
	r.assignRoles()
	r.findReadings()
	return r
}

// Uses lists what all steps typed, tapped or switched.
func (r *Record) Uses() []goal.Use {
	var uses []goal.Use
	for i := range r.Steps {
		uses = append(uses, r.Steps[i].Uses...)
	}
	return uses
}

// Slice gives the record of the steps with these numbers, as a route to follow
// within another task. It holds no answer and no finish.
func (r *Record) Slice(numbers []int) *Record {
	part := &Record{RunID: r.RunID, Task: memory.Task{Now: r.Task.Now}, Apps: r.Apps}
	for _, s := range r.Steps {
		if slices.Contains(numbers, s.N) && s.role != ending {
			part.Steps, part.Final = append(part.Steps, s), s.after
		}
	}
	return part
}

func isLauncher(pkg string) bool {
	return strings.Contains(pkg, "launcher") || strings.HasSuffix(pkg, ".home")
}

func isPermissionPrompt(pkg string) bool {
	return strings.HasSuffix(pkg, "permissioncontroller") || strings.HasSuffix(pkg, "packageinstaller")
}

func isSystem(pkg string) bool {
	return isLauncher(pkg) || isPermissionPrompt(pkg) || pkg == "android" || pkg == "com.android.systemui"
}

// swipedRow gives the row that a sideways swipe removed or opened, or nil. In a
// pager such a swipe may turn the page instead, which takes all rows with it.
func (s *Step) swipedRow() *screen.Element {
	if way := s.Action.Reveals(); way != memory.Left && way != memory.Right || s.Action.Point == nil || s.after == nil {
		return nil
	}
	row := s.Screen.At(*s.Action.Point)
	if row == nil || row.Label == "" || !inRow(s.Screen, row) || 2*row.Bounds.Width() < s.Screen.Width || row.Bounds.Height() > row.Bounds.Width()/2 {
		return nil
	}
	for n := row.Node; n >= 0; n = s.Screen.Nodes[n].Parent {
		if strings.Contains(s.Screen.Nodes[n].Class, "Pager") && Fit(s.Screen, s.after) < samePageFit {
			return nil
		}
	}
	return row
}

// flipsSwitch tells a two-state control from a radio button, which a second
// tap leaves alone, and from a row that shows a switch but opens a page.
func (s *Step) flipsSwitch() bool {
	if s.Action.Type != memory.Click || s.Target == nil || s.Target.Kind != screen.Switch {
		return false
	}
	nodes := s.Screen.Nodes[s.Target.Node:s.Screen.Nodes[s.Target.Node].End]
	if slices.ContainsFunc(nodes, func(n screen.Node) bool { return n.Checkable && strings.Contains(n.Class, "Radio") }) {
		return false
	}
	if s.after != nil {
		if same := newQuarry(s.Screen, s.Target, nil).find(s.after).element; same != nil && same.Kind == screen.Switch {
			return same.Checked != s.Target.Checked
		}
	}
	return slices.ContainsFunc(nodes, func(n screen.Node) bool {
		return n.Checkable && (strings.Contains(n.Class, "Switch") || strings.Contains(n.Class, "CheckBox") || strings.Contains(n.Class, "Toggle"))
	})
}

// marksTarget reports whether all that a tap did was to light its target up, as
// with a heart or a chip, which a second tap may put out. A dial's numbers do
// more: they move on to the next dial.
func (s *Step) marksTarget() bool {
	if s.Action.Type != memory.Click || s.Target == nil || s.after == nil || chosen(s.Screen, s.Target) || numeric(s.Target.Label) || s.leavesPage() {
		return false
	}
	same := newQuarry(s.Screen, s.Target, nil).find(s.after).element
	return same != nil && chosen(s.after, same)
}

func (s *Step) findUses() []goal.Use {
	use := goal.Use{Step: s.N}
	switch {
	case s.Action.Type == memory.OpenApp:
		use.Kind, use.Text = goal.Opened, s.Action.AppName
		return []goal.Use{use}
	case s.Action.Type == memory.InputText:
		use.Kind, use.Text, use.Context = goal.Typed, s.Action.Text, labelOf(s.Target)
		return []goal.Use{use}
	case !s.Action.Touches() && !s.swipes || s.Target == nil || s.Target.Kind == screen.Input:
		return nil
	}
	var uses []goal.Use
	if s.toggles {
		uses = append(uses, goal.Use{Step: s.N, Kind: goal.Switched, Text: s.Target.Label, On: !s.Target.Checked})
	}
	use.Kind, use.Context = goal.Tapped, idWords(s.Screen, s.Target)
	for _, use.Text = range s.naming() {
		uses = append(uses, use)
	}
	return uses
}

// naming gives the texts that say which element was meant: its own, and its
// row's when it has none or other rows have the same control.
func (s *Step) naming() []string {
	texts := slices.Clone(s.Target.Texts)
	if q := newQuarry(s.Screen, s.Target, nil); q.needsRow {
		if row := screen.Headline(s.Screen.Context(s.Target)); row != "" && !slices.Contains(texts, row) {
			texts = append(texts, row)
		}
	}
	return texts
}

// idWords spells the ids of an element and its nearest named ancestor.
func idWords(s *screen.Screen, e *screen.Element) string {
	var ids []string
	for n := e.Node; n >= 0 && len(ids) < 2; n = s.Nodes[n].Parent {
		if id := s.Nodes[n].ID; id != "" {
			ids = append(ids, strings.ReplaceAll(id, "_", " "))
		}
	}
	return strings.Join(ids, " ")
}
