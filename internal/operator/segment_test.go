package operator

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/progress"
)

// placeToNote has a wrong thread, a wait and a title that was typed over.
func placeToNote(t *testing.T) Trace {
	t.Helper()
	return trace(t, stateOf(t, readPlace(), writeNote(input{From: "read"})), map[int]progress.Update{4: placeSeen, 11: noteSeen},
		tap("launcher", "home", "Messages"),
		tap(chat, "threads", "Bob"),
		on(chat, "thread", memory.NavigateBack, "", "Bob"),
		tap(chat, "threads", "Ana").entering("Ana"),
		on(chat, "thread", memory.OpenApp, "", "Ana", "Maple Park"), // 4
		on(notes, "spinner", memory.Wait, ""),
		tap(notes, "list", "New note"),
		tap(notes, "form", "Title").typing("Tirp"),
		tap(notes, "form", "Title", "Tirp").typing("Trip").entering("Trip"), // 8
		tap(notes, "form", "Text", "Trip").typing("Maple Park").entering("Maple Park"),
		tap(notes, "form", "Save", "Trip", "Maple Park"),
		on(notes, "saved", memory.Status, "", "Trip", "Maple Park"),
	)
}

func abstract(t *testing.T, tr Trace, segment int, p Proposal) Sample {
	t.Helper()
	s, err := tr.Abstract(tr.Segments()[segment], p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStepsKept(t *testing.T) {
	for _, tt := range []struct {
		name       string
		segment    int
		keep, want []int
	}{
		{"a loop is a detour", 0, nil, []int{0, 3}},
		{"so are a wait and overwritten text", 1, nil, []int{4, 6, 8, 9, 10}},
		{"even when the reviewer keeps them", 0, []int{0, 1, 2, 3}, []int{0, 3}},
		{"inputs and the last step are kept against the reviewer", 1, []int{6}, []int{6, 8, 9, 10}},
		{"and so is the way between two kept pages", 1, []int{4, 10}, []int{4, 6, 8, 9, 10}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := abstract(t, placeToNote(t), tt.segment, Proposal{Keep: tt.keep}).Route.Steps; !slices.Equal(got, tt.want) {
				t.Errorf("got %v, want %v", got, tt.want)
			}
		})
	}
}

func TestSegmentIsEightStepsButKeepsAnEarlierInput(t *testing.T) {
	long := func(first Step) Trace {
		steps := []Step{first}
		for i := range 11 {
			steps = append(steps, tap(chat, fmt.Sprint("page", i), "Next"))
		}
		return trace(t, stateOf(t, readPlace()), map[int]progress.Update{12: placeSeen}, append(steps, tap(chat, "thread", "", "Maple Park"))...)
	}
	if got := abstract(t, long(tap(chat, "start", "Next")), 0, Proposal{}).Route.Steps; len(got) != MaxSegment || got[0] != 4 {
		t.Errorf("got %v, want steps 4 to 11", got)
	}
	if got := abstract(t, long(tap(chat, "start", "Ana").entering("Ana")), 0, Proposal{}).Route.Steps; len(got) != 12 {
		t.Errorf("got %v, want every step from the one that chose the sender", got)
	}
}

func TestNoRouteCrossesMissedSteps(t *testing.T) {
	tr := placeToNote(t)
	tr.Steps[6].Missed = true
	if got := abstract(t, tr, 1, Proposal{}).Route.Steps; got[0] != 6 {
		t.Errorf("got %v, want a route from step 6", got)
	}
}

func TestOnlyResultsThatStandAreSegments(t *testing.T) {
	tr := placeToNote(t)
	tr.State = tr.State.At(10)
	if got := tr.Segments(); len(got) != 1 || got[0].Before.ID != "read" {
		t.Errorf("a run that never saved has the segments %+v, want the reading alone", got)
	}
	other := progress.Update{Requirement: "read", Kind: progress.Source, Value: "Bob", Witness: "Bob"}
	if tr.State.Apply(10, other, tr.Steps[2].View, progress.ByModel); len(tr.Segments()) != 0 {
		t.Error("a value in conflict is a result")
	}
}

func TestAbstraction(t *testing.T) {
	tr := placeToNote(t)
	reader := abstract(t, tr, 0, Proposal{Method: "Open Ana's thread and find Maple Park"})
	if name := reader.Signature.Name(); name != "read message(sender) -> place" || !slices.Equal(reader.Route.Readings, []Reading{{"place", "Maple Park"}}) {
		t.Errorf("got %s, reading %v", name, reader.Route.Readings)
	}
	if want := "Open {sender}'s thread and find {value}"; reader.Method != want {
		t.Errorf("the method is %q, want %q", reader.Method, want)
	}
	writer := abstract(t, tr, 1, Proposal{})
	if name := writer.Signature.Name(); name != "create note(title, body)" || !strings.Contains(writer.Method, `type {body} into "Text"`) || len(writer.Route.Foreign) > 0 {
		t.Errorf("got %s by %q, with the foreign steps %v", name, writer.Method, writer.Route.Foreign)
	}
	if feeds := (Lesson{Samples: []Sample{reader, writer}}).Feeds(); !slices.Equal(feeds, [][2]string{{reader.Signature.Key(), writer.Signature.Key()}}) {
		t.Errorf("the feeds are %v", feeds)
	}
}

func TestValueAcquiredOnTheWayIsNoInput(t *testing.T) {
	s := abstract(t, placeToNote(t), 1, Proposal{Keep: []int{3, 4, 6, 8, 9, 10}})
	if name := s.Signature.Name(); name != "create note(title)" || !slices.Contains(s.Route.Foreign, 9) {
		t.Errorf("got %s with the foreign steps %v, want no body and its typing never executed", name, s.Route.Foreign)
	}
}

func TestTextBeyondTheInputsIsForeign(t *testing.T) {
	tr := placeToNote(t)
	tr.Steps[9].Action.Text = "Maple Park, bring Bob's keys"
	if got := abstract(t, tr, 1, Proposal{}).Route.Foreign; !slices.Equal(got, []int{9}) {
		t.Errorf("the foreign steps are %v", got)
	}
}

func TestProposalsAreChecked(t *testing.T) {
	tr := placeToNote(t)
	seg, yes := tr.Segments()[1], new(true)
	for _, p := range []Proposal{{Keep: []int{10}}, {Supported: yes}, {Supported: yes, Keep: []int{2}}, {Supported: yes, Keep: []int{11}}} {
		if seg.Check(p) == nil {
			t.Errorf("%+v passes for steps %d to %d", p, seg.Start, seg.End-1)
		}
	}
	if _, err := tr.Abstract(seg, Proposal{Supported: new(false)}); !errors.Is(err, ErrUnsupported) {
		t.Errorf("a rejected result gives %v", err)
	}
}

func TestARouteIsNamedByWhatItDoes(t *testing.T) {
	abstract := func(result string, y int) (Sample, error) {
		press := tap(notes, "list", "", "Notes")
		press.Action.Point = &memory.Point{Y: y}
		state := stateOf(t, progress.Requirement{ID: "note", Kind: progress.Achieve, Result: result})
		run := trace(t, state, map[int]progress.Update{1: noteSeen}, press, tap(notes, "done", "", "Trip"))
		return run.Abstract(run.Segments()[0], Proposal{})
	}
	first, _ := abstract("empty list", 100)
	again, _ := abstract("empty list", 100)
	other, _ := abstract("empty list", 300)
	if first.Route.ID != again.Route.ID || first.Route.ID == other.Route.ID {
		t.Errorf("the same tap gives %q and %q, and another %q", first.Route.ID, again.Route.ID, other.Route.ID)
	}
	if s, err := abstract("", 100); err == nil {
		t.Errorf("a requirement with no result taught %s", s.Signature.Name())
	}
}
