package goal_test

import (
	"testing"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
)

func TestSubstitute(t *testing.T) {
	for _, tt := range []struct{ run, params, want string }{
		{"=Nora > =Berg > Nora Berg, mobile", "Nora Berg>Li Na", "=Li > =Na > Li Na, mobile"},
		{"=Plans > Save", "Plans>delete it and then do not save", "=delete it and then do not save > Save"},
		{"=Oslo > =Rome", "Oslo>Rome|Rome>Oslo", "=Rome > =Oslo"},
		{"=03/20/2026", "2026-03-20>2026-04-25", "=04/25/2026"},
		{"+Wi-Fi", "on>off", "-Wi-Fi"},
		{"=Plans", "Plans>Plans|red>blue", "=Plans !"},
		{"=Plans", "Plans>", "? !"},
	} {
		run := uses(tt.run)
		if got := replayed(goal.Substitute(run, params(tt.params)), run); got != tt.want {
			t.Errorf("%s with %s: got %q, want %q", tt.run, tt.params, got, tt.want)
		}
	}
}

func TestNamedValuesOverrideTheGoals(t *testing.T) {
	type values = map[string]string
	run := uses("=Oslo > =Rome > Search")
	p := goal.Analyze(memory.Task{Goal: "Fly from Oslo to Rome", Template: "fly", Family: "travel", Values: values{"from": "Oslo", "to": "Rome"}}, run)
	for _, tt := range []struct {
		task     memory.Task
		relation memory.Relation
		want     string
	}{
		{memory.Task{Goal: "Get me to Nice, I am in Bern", Template: "fly", Values: values{"from": "Bern", "to": "Nice"}}, memory.SameTemplate, "=Bern > =Nice > Search"},
		{memory.Task{Goal: "The usual trip", Template: "fly", Values: values{"from": "Oslo", "to": "Rome"}}, memory.SameTask, "=Oslo > =Rome > Search"},
		{memory.Task{Goal: "Fly from Bern to Nice", Template: "fly", Values: values{"to": "Nice"}}, memory.SameTemplate, "=Bern > =Nice > Search"},
		{memory.Task{Goal: "Get me to Nice", Template: "fly", Values: values{"to": "Nice"}}, memory.SameTemplate, "? > =Nice > Search"},
		{memory.Task{Goal: "A trip", Template: "fly", Values: values{"from": "Oslo", "to": "Rome", "class": "first"}}, memory.SameTemplate, "=Oslo > =Rome > Search !"},
		{memory.Task{Goal: "Find a hotel in Rome", Family: "travel"}, memory.SameFamily, "? > =Rome > Search"},
		{memory.Task{Goal: "Find a hotel in Rome"}, memory.SameApp, "? > ? > Search"},
	} {
		b := p.Bind(tt.task, goal.Options{})
		if got := replayed(b, run); got != tt.want || b.Relation != tt.relation || b.Diverges != (tt.task.Family != "") {
			t.Errorf("%+v: got %s %q (diverges: %t), want %s %q", tt.task, b.Relation, got, b.Diverges, tt.relation, tt.want)
		}
	}
}
