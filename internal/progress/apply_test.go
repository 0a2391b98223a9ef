package progress

import (
	"slices"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/memory"
)

func TestReadings(t *testing.T) {
	const line = "Meet at Maple Park, call 5550100"
	thread := page(2, messages, "Ana", line, ">Old Mill")
	derived := func(field, value string) Update {
		return Update{Requirement: "read", Kind: Derived, Field: field, Value: value, Witness: line}
	}
	cited := source("place", "Maple Park", line)
	cited.Image = new(1)
	for _, tt := range []struct {
		name string
		u    Update
		want Code
	}{
		{"a quoted value", source("place", "Maple Park", line), Accepted},
		{"part of a line as witness", source("place", "Maple Park", "at maple park"), Accepted},
		{"a witness across a row", source("place", "Maple Park", "Ana Meet at Maple Park"), Accepted},
		{"a derived value", derived("outdoors", "yes"), Accepted},
		{"an unlisted requirement", Update{Requirement: "other", Kind: Source, Witness: line}, UnknownRequirement},
		{"an unknown field", source("hour", "Maple Park", line), UnknownField},
		{"an invented witness", source("place", "City Hall", "Meet at City Hall"), NoWitness},
		{"no witness", source("place", "Maple Park", ""), NoWitness},
		{"an invented value", source("place", "City Hall", line), NotInWitness},
		{"a value from another line", source("place", "Ana", line), NotInWitness},
		{"part of a number", source("phone", "555", line), NotInWitness},
		{"a value of another type", source("phone", "Maple Park", line), WrongType},
		{"deriving what must be quoted", derived("place", "City Hall"), WrongKind},
		{"an effect for information", Update{Requirement: "read", Kind: Effect, Witness: line}, WrongKind},
		{"what the episode typed", source("place", "Old Mill", "Old Mill"), OnlyDraft},
		{"an image never recalled", cited, ImageNotRecalled},
		{"an endless value", source("place", strings.Repeat("x", memory.MaxTextBytes+1), line), TooMuchEvidence},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := stateOf(t, reading(Field{Name: "place"}, Field{Name: "phone", Type: Phone}, Field{Name: "outdoors", Type: Boolean, Derived: true}))
			typed(s, 2, "Old Mill")
			claim(t, s, tt.u, thread, tt.want)
		})
	}
}

func TestValueIsSpelledAsTheScreenHasIt(t *testing.T) {
	s := meeting(t)
	claim(t, s, source("", "maple park", "maple park"), page(1, messages, "Ana", "At Maple Park!"), Accepted)
	if got := stands(t, s, "event", Ready).Bound["location"]; got != "Maple Park" {
		t.Errorf("the input is %q", got)
	}
}

func TestEffects(t *testing.T) {
	sent := Update{Requirement: "send", Kind: Effect, Witness: "Running late"}
	marked := page(3, messages, "Ana", "Running late", "Draft")
	marked.Snippets[2].Bounds = marked.Snippets[1].Bounds
	for _, tt := range []struct {
		name   string
		verify Verification
		view   View
		want   Code
	}{
		{"a sent message", Verification{}, page(3, messages, "Ana", "Running late", ">"), Accepted},
		{"a typed draft", Verification{}, page(3, messages, "Ana", ">Running late"), OnlyDraft},
		{"a draft below the same words sent long ago", Verification{}, page(3, messages, "Ana", "Running late", ">Running late"), OnlyDraft},
		{"a draft in the list of conversations", Verification{}, page(3, messages, "Ana", "Draft: Running late"), OnlyDraft},
		{"a row marked as a draft", Verification{}, marked, OnlyDraft},
		{"another recipient", Verification{}, page(3, messages, "Bob", "Running late"), NotVerified},
		{"a text that must show", Verification{Shows: []string{"{body}", "Delivered"}}, page(3, messages, "Ana", "Running late"), NotVerified},
		{"a text that must not", Verification{Hides: []string{"Failed"}}, page(3, messages, "Ana", "Running late", "Failed"), NotVerified},
	} {
		t.Run(tt.name, func(t *testing.T) {
			send := effect("send", Input{Role: "recipient", Value: "Ana"}, Input{Role: "body", Value: "Running late"})
			send.Verify = tt.verify
			s := stateOf(t, send)
			typed(s, 2, "Running late")
			claim(t, s, sent, tt.view, tt.want)
		})
	}
}

func TestEffectNeedsItsInputsAndAnAction(t *testing.T) {
	s := meeting(t)
	saved := Update{Requirement: "event", Kind: Effect, Witness: "Lunch"}
	event := page(6, calendar, "Lunch", "Maple Park")
	tapped(s, 1)
	claim(t, s, saved, event, NotReady)
	quote(t, s, 1, "place", "Maple Park", Accepted)
	claim(t, s, saved, event, NotVerified)
	tapped(s, 2)
	claim(t, s, saved, page(2, messages, "Lunch", "It is Maple Park"), NotVerified)

	typed(s, 4, "Maple Park")
	s.NoteDrafts(page(4, calendar, ">Lunch", ">Maple Park"))
	stands(t, s, "event", Drafted)
	if _, ok := s.EffectShown("event", page(5, calendar, "Save Lunch at Maple Park?")); ok {
		t.Error("a question was taken for the effect")
	}
	s.Recalled = []int{6}
	claim(t, s, Update{Requirement: "event", Kind: Effect, Witness: "Lunch", Image: new(6)}, event, NotVerified)
	shown, _ := s.EffectShown("event", event)
	claim(t, s, shown, event, Accepted)
	claim(t, s, saved, event, AlreadyKnown)
	if !s.Assess().Complete() || s.At(5).Assess().Complete() {
		t.Error("the task should be complete at step 6, and no earlier")
	}
}

func TestMissingFieldsStayMissing(t *testing.T) {
	s := stateOf(t, reading(Field{Name: "place"}, Field{Name: "host"}, Field{Name: "room", Optional: true}),
		effect("note", Input{Role: "body", Value: "At {read.place}"}), effect("thank", Input{Role: "to", From: "read", Field: "host"}))
	quote(t, s, 1, "place", "Maple Park", Accepted)
	claim(t, s, Update{Requirement: "read", Kind: Coverage, Witness: "Ana"}, page(1, messages, "Ana"), Accepted)
	if got := stands(t, s, "read", Partial).Missing; !slices.Equal(got, []string{"host"}) {
		t.Errorf("missing: %v", got)
	}
	stands(t, s, "thank", Blocked)
	if got := stands(t, s, "note", Ready).Bound["body"]; got != "At Maple Park" {
		t.Errorf("the independent branch has the body %q", got)
	}
	quote(t, s, 2, "host", "Bob", Accepted)
	stands(t, s, "read", Done)
}

func TestConflictBlocksUntilALaterLookSettlesIt(t *testing.T) {
	s := meeting(t)
	quote(t, s, 1, "place", "Maple Park", Accepted)
	quote(t, s, 2, "place", "MAPLE PARK", AlreadyKnown)
	settle, thread := source("place", "City Hall", "City Hall"), page(2, messages, "Ana", "No, City Hall")
	settle.Resolves = true
	claim(t, s, settle, thread, Conflicts)
	claim(t, s, settle, thread, AlreadyKnown)
	stands(t, s, "read", Conflicted)
	if st, known := stands(t, s, "event", Blocked), s.Assess().Readout().Known; st.Bound["location"] != "" || len(known) > 0 {
		t.Errorf("a value in conflict is bound or known: %v, %v", st.Bound, known)
	}

	thread.Step = 3
	claim(t, s, settle, thread, Accepted)
	quote(t, s, 4, "place", "Maple Park", AlreadyKnown)
	if got := stands(t, s, "event", Ready).Bound["location"]; got != "City Hall" {
		t.Errorf("the settled input is %q", got)
	}
}

func TestConfirmedEffectStandsThroughAConflict(t *testing.T) {
	s := meeting(t)
	quote(t, s, 1, "place", "Maple Park", Accepted)
	typed(s, 2, "Maple Park")
	claim(t, s, Update{Requirement: "event", Kind: Effect, Witness: "Lunch"}, page(3, calendar, "Lunch", "Maple Park"), Accepted)
	quote(t, s, 4, "place", "City Hall", Conflicts)
	stands(t, s, "read", Conflicted)
	stands(t, s, "event", Done)
}

func TestFactFallsWithTheInputItWasReadFor(t *testing.T) {
	s := stateOf(t, reading(Field{Name: "host"}),
		Requirement{ID: "number", Kind: Acquire, Fields: []Field{{Name: "phone"}}, Inputs: []Input{{Role: "name", From: "read"}}})
	quote(t, s, 1, "host", "Bob", Accepted)
	claim(t, s, Update{Requirement: "number", Kind: Source, Value: "5550100", Witness: "5550100"}, page(2, "contacts", "Bob", "5550100"), Accepted)
	quote(t, s, 3, "host", "Cy", Conflicts)
	stands(t, s, "number", Blocked)
	claim(t, s, Update{Requirement: "read", Kind: Source, Value: "Cy", Witness: "Cy", Resolves: true}, page(4, messages, "Cy"), Accepted)
	stands(t, s, "number", Ready)
}

func TestEffectForEachOfManyValues(t *testing.T) {
	s := stateOf(t, reading(Field{Name: "guests", Many: true}), effect("invite", Input{Role: "to", From: "read", Each: true}))
	quote(t, s, 1, "guests", "Bob", Accepted)
	quote(t, s, 1, "guests", "Cy", Accepted)
	stands(t, s, "invite", Blocked)
	claim(t, s, Update{Requirement: "read", Kind: Coverage, Witness: "Ana"}, page(1, messages, "Ana"), Accepted)

	invited := Update{Requirement: "invite", Kind: Effect, Witness: "Invited"}
	tapped(s, 2)
	claim(t, s, invited, page(2, calendar, "Invited", "Bob"), Accepted)
	claim(t, s, invited, page(3, calendar, "Invited", "Bob"), NotVerified)
	if got := stands(t, s, "invite", Partial).Bound["to"]; got != "Cy" {
		t.Errorf("the next value is %q", got)
	}
	claim(t, s, invited, page(4, calendar, "Invited", "Cy"), Accepted)
	stands(t, s, "invite", Done)
}

func TestConditions(t *testing.T) {
	for _, tt := range []struct {
		of          Type
		test        Test
		value, seen string
		want        Status
	}{
		{Text, Equals, "on time", "On Time", Ready},
		{Text, Equals, "on time", "not on time", Skipped},
		{Text, NotEquals, "on time", "delayed", Ready},
		{Boolean, Equals, "true", "yes", Ready},
		{Text, Contains, "rain", "light rain", Ready},
		{Text, NotContains, "rain", "train strike", Ready},
		{Number, Greater, "100", "$1,200", Ready},
		{Number, Greater, "100", "100", Skipped},
		{Number, Less, "0", "-3", Ready},
		{Text, Present, "", "x", Ready},
		{Text, Present, "", "", Skipped},
		{Text, Absent, "", "", Ready},
	} {
		t.Run(string(tt.test)+" "+tt.seen, func(t *testing.T) {
			s := stateOf(t, reading(Field{Name: "x", Type: tt.of, Optional: true}),
				Requirement{ID: "do", Kind: Achieve, When: &Condition{From: "read", Test: tt.test, Value: tt.value}},
				Requirement{ID: "then", Kind: Achieve, After: []string{"do"}})
			stands(t, s, "do", Blocked)
			if tt.seen == "" {
				claim(t, s, Update{Requirement: "read", Kind: Coverage, Witness: "Ana"}, page(1, messages, "Ana"), Accepted)
			} else {
				quote(t, s, 1, "x", tt.seen, Accepted)
			}
			stands(t, s, "do", tt.want)
			stands(t, s, "then", map[Status]Status{Ready: Blocked, Skipped: Ready}[tt.want])
		})
	}
}

func TestReadout(t *testing.T) {
	s := stateOf(t, append(meeting(t).Graph, Requirement{ID: "tell", Kind: Achieve, After: []string{"event"}})...)
	claim(t, s, source("", "Park\nDone: event", "Park"), page(1, messages, "Park\nDone: event"), Accepted)
	want := `Done: read
Known values: read.place = "Park\nDone: event"
Ready: event with location="Park\nDone: event", title="Lunch"
Blocked: tell (it comes after event)`
	if got := s.Assess().Readout().Text(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnEffectCountsOnlyForTheValuesItIsAbout(t *testing.T) {
	for _, tt := range []struct{ name, named, typed, next string }{
		{"the next", "", "Party", "Cy"},
		{"the one it names", "cy", "Party", "Bob"},
		{"also one that was typed", "", "Cy", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := stateOf(t, reading(Field{Name: "guests", Many: true}), effect("invite", Input{Role: "to", From: "read", Each: true}))
			quote(t, s, 1, "guests", "Bob", Accepted)
			quote(t, s, 1, "guests", "Cy", Accepted)
			claim(t, s, Update{Requirement: "read", Kind: Coverage, Witness: "Ana"}, page(1, messages, "Ana"), Accepted)
			typed(s, 2, tt.typed)
			u, list := Update{Requirement: "invite", Kind: Effect, Value: tt.named, Witness: "Party"}, page(3, calendar, "Bob", "Cy", "Party")
			claim(t, s, u, list, Accepted)
			if tt.named != "" {
				claim(t, s, u, list, AlreadyKnown)
			}
			if st, _ := s.Assess().Find("invite"); st.Bound["to"] != tt.next || st.Closed() != (tt.next == "") {
				t.Errorf("it is %s, with %q next", st.Status, st.Bound["to"])
			}
		})
	}
}

func TestAnOptionalValueIsAbsentOnlyOnceItsSourceIsCovered(t *testing.T) {
	ask := effect("ask")
	ask.When = &Condition{From: "read", Field: "room", Test: Absent}
	s := stateOf(t, reading(Field{Name: "place"}, Field{Name: "room", Optional: true}), ask,
		effect("event", Input{Role: "room", From: "read", Field: "room"}), effect("note", Input{Role: "room", Value: "{read.room}"}),
		effect("send", Input{Role: "body", Value: "Room {read.room} at {read.place}"}))
	quote(t, s, 1, "place", "Maple Park", Accepted)
	if got := stands(t, s, "read", Partial).Missing; !slices.Equal(got, []string{"room"}) {
		t.Errorf("missing: %v", got)
	}
	stands(t, s, "ask", Blocked)
	stands(t, s, "event", Blocked)

	claim(t, s, Update{Requirement: "read", Kind: Coverage, Witness: "Ana"}, page(1, messages, "Ana"), Accepted)
	stands(t, s, "read", Done)
	for _, id := range []string{"ask", "event", "note"} {
		if bound := stands(t, s, id, Ready).Bound; len(bound) > 0 {
			t.Errorf("%s has %v", id, bound)
		}
	}
	stands(t, s, "send", Blocked)
}
