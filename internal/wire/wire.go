// Package wire converts between the API's bodies and the project's own values,
// for both ends of a call. It checks nothing.
package wire

import (
	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/memory"
)

// ToAction ignores the action's index, which only its screen can resolve.
func ToAction(a api.Action) memory.Action {
	out := memory.Action{
		Type: memory.ActionType(a.Type), Text: a.Text, ClearText: a.ClearText, PressEnter: a.PressEnter,
		Direction: a.Direction, AppName: a.AppName, GoalStatus: a.GoalStatus,
	}
	if a.X != nil && a.Y != nil {
		out.Point = &memory.Point{X: *a.X, Y: *a.Y}
	}
	return out
}

// FromAction is the inverse of ToAction.
func FromAction(a memory.Action) api.Action {
	out := api.Action{
		Type: string(a.Type), Text: a.Text, ClearText: a.ClearText, PressEnter: a.PressEnter,
		Direction: a.Direction, AppName: a.AppName, GoalStatus: a.GoalStatus,
	}
	if a.Point != nil {
		out.X, out.Y = new(a.Point.X), new(a.Point.Y)
	}
	return out
}

// ToTask drops the space.
func ToTask(t api.Task) memory.Task {
	return memory.Task{Goal: t.Goal, App: t.App, Template: t.Template, Family: t.Family, Values: t.Values, Now: t.Now}
}

// FromTask is the inverse of ToTask.
func FromTask(space string, t memory.Task) api.Task {
	return api.Task{Space: space, Goal: t.Goal, App: t.App, Template: t.Template, Family: t.Family, Values: t.Values, Now: t.Now}
}

// FromObservation gives the screen to send for an observation.
func FromObservation(o memory.Observation) api.Screen {
	return api.Screen{XML: o.XML, Screenshot: o.Screenshot, Activity: o.Activity, AppVersion: o.AppVersion}
}

// FromRun gives the body that stores a run.
func FromRun(r memory.Run) api.Run {
	out := api.Run{
		ID: r.ID, Task: FromTask(r.Space, r.Task), Success: r.Success, SelfReported: r.SelfReported,
		Steps: make([]api.Step, len(r.Steps)),
	}
	for i, s := range r.Steps {
		out.Steps[i] = api.Step{Screen: FromObservation(s.Screen), Action: FromAction(s.Action), MissedSteps: s.Missed}
	}
	if r.Final != nil {
		out.FinalScreen = new(FromObservation(*r.Final))
	}
	return out
}
