package operator

import (
	"testing"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/progress"
)

const (
	chat  = "com.android.messaging"
	notes = "com.android.notes"
)

type (
	input = progress.Input
	field = progress.Field
)

func readPlace() progress.Requirement {
	return progress.Requirement{
		ID: "read", Kind: progress.Acquire, Result: "read message", Object: "message", App: "Messages",
		Inputs: []input{{Role: "sender", Value: "Ana"}}, Fields: []field{{Name: "place"}},
	}
}

func writeNote(body input) progress.Requirement {
	body.Role = "body"
	return progress.Requirement{
		ID: "note", Kind: progress.Achieve, Result: "create note", Object: "note", App: "Notes",
		Inputs: []input{{Role: "title", Value: "Trip"}, body},
	}
}

func stateOf(t *testing.T, requirements ...progress.Requirement) *progress.State {
	t.Helper()
	g, err := progress.Validate(requirements)
	if err != nil {
		t.Fatal(err)
	}
	return &progress.State{Graph: g}
}

func standing(t *testing.T, r progress.Requirement) progress.Standing {
	t.Helper()
	return stateOf(t, r).Assess()[0]
}

// sample is what a run teaches about a requirement.
func sample(t *testing.T, r progress.Requirement, app, route string) Sample {
	t.Helper()
	s := Sample{Requirement: r.ID, Signature: Wanted(r), Route: Route{ID: route}}
	s.Signature.Package = app
	s.Scopes[0], s.Scopes[1] = scopes(standing(t, r))
	return s
}

func learned(samples ...Sample) (*Library, *Operator) {
	lib := &Library{Operators: map[string]*Operator{}}
	for _, s := range samples {
		lib.Learn(Lesson{Samples: []Sample{s}})
	}
	return lib, lib.Operators[samples[0].Signature.Key()]
}

// on gives a step on a page. Steps on one page look alike only if their texts do.
func on(app, page string, action memory.ActionType, label string, texts ...string) Step {
	s := Step{Action: memory.Action{Type: action}, Page: page, Look: page, Label: label, View: progress.View{Package: app}}
	for _, text := range texts {
		s.Look += "|" + text
		s.View.Snippets = append(s.View.Snippets, progress.Snippet{Text: text})
	}
	s.View.Hash = s.Look
	return s
}

func tap(app, page, label string, texts ...string) Step {
	return on(app, page, memory.Click, label, texts...)
}

func (s Step) entering(value string) Step {
	s.Enters = []string{value}
	return s
}

func (s Step) typing(text string) Step {
	s.Action = memory.Action{Type: memory.InputText, Text: text, ClearText: true}
	return s
}

// trace runs steps past the host's rules, with an update at some of them.
func trace(t *testing.T, state *progress.State, updates map[int]progress.Update, steps ...Step) Trace {
	t.Helper()
	for n := range steps {
		if steps[n].View.Step = n; n > 0 {
			state.Did(n, steps[n-1].Action)
		}
		if u, ok := updates[n]; ok {
			if v := state.Apply(n, u, steps[n].View, progress.ByCaller); !v.Accepted {
				t.Fatalf("step %d: %+v", n, v)
			}
		}
	}
	return Trace{RunID: "run", Steps: steps, State: state}
}

var (
	placeSeen = progress.Update{Requirement: "read", Kind: progress.Source, Value: "Maple Park", Witness: "Maple Park"}
	noteSeen  = progress.Update{Requirement: "note", Kind: progress.Effect, Witness: "Trip"}
)
