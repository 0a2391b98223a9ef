package agent

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
	"github.com/waymark/waymark/internal/wire"
)

// The reasons for a fallback that are the agent's own.
const (
	reasonNoMemory    = "no_memory"
	reasonServiceDown = "service_down"
	reasonRefused     = "service_refused"
	reasonUnusable    = "not_performable"
)

// decide asks the service about step n, and the policy if the service does not know.
func (r *run) decide(ctx context.Context, n int) (Step, error) {
	if r.Client != nil && (r.Screenshots || r.wantsEvidence) {
		if _, err := r.screenshot(ctx); err != nil {
			return Step{}, err
		}
	}
	decision, err := r.memory.ask(ctx, n)
	if err != nil {
		return Step{}, err
	}
	r.result.ModelCalls += decision.ModelCalls
	step := Step{
		Number: n, Route: decision.Route, ReasonCode: decision.Reason.Code, Reason: decision.Reason.Text,
		ModelCalls: decision.ModelCalls, XML: r.sight.XML,
	}
	if decision.Action != nil {
		step.Action, step.Confirmation = wire.ToAction(*decision.Action), decision.ConfirmationKinds
		if why := r.justSkipped(step.Action); why != "" && why != skippedChanged {
			step.Route, step.ReasonCode, step.Reason = api.Fallback, reasonUnusable, why
		}
	}
	if decision.Action == nil || step.Route == api.Fallback {
		if err := r.choose(ctx, &step, decision); err != nil {
			return Step{}, err
		}
	}
	r.wantsEvidence = r.sight.policyLooked && decision.Progress != nil && !decision.Progress.Complete
	if kind := string(r.Risk.On(step.Action, r.sight.screen)); kind != "" && !slices.Contains(step.Confirmation, kind) {
		step.Confirmation = append(step.Confirmation, kind)
	}
	if target := r.sight.screen.Target(step.Action); target != nil {
		step.Label, step.password = target.Label, target.Password && step.Action.Type == memory.InputText
	}
	step.Summary = summarize(step.shown(), step.Label)
	return step, nil
}

// onElement reports whether an action works on an element of the screen.
func onElement(a Action) bool {
	return a.Touches() || a.Type == memory.InputText || a.Type == memory.KeyboardEnter
}

// justSkipped gives the reason why the last step was not performed, if it was
// this very action: serving it again would go round until the budget ends.
func (r *run) justSkipped(action Action) string {
	if n := len(r.result.Steps); n > 0 && reflect.DeepEqual(r.result.Steps[n-1].Action, action) {
		return r.result.Steps[n-1].Skipped
	}
	return ""
}

func (r *run) choose(ctx context.Context, step *Step, decision *api.Decision) error {
	if r.Policy == nil {
		return fmt.Errorf("step %d needs a decision (%s), and there is no model to make it: "+
			"set model.provider and model.name, or use `waymark teach`", step.Number, step.Reason)
	}
	situation := Situation{
		Goal: r.task.Goal, Now: r.now, XML: r.sight.XML, Screen: r.sight.screen,
		History: slices.Clone(r.result.Steps), Reason: step.Reason, Guidance: Guidance{Progress: decision.Progress},
		Screenshot: func(ctx context.Context) ([]byte, error) {
			r.sight.policyLooked = true
			return r.screenshot(ctx)
		},
	}
	if g := decision.Guidance; g != nil {
		situation.Guidance.Text, situation.Guidance.Images = g.Text, g.Images
	}
	choice, err := r.Policy.Choose(ctx, situation)
	r.result.PolicyCalls++
	r.result.PolicyUsage = plus(r.result.PolicyUsage, choice.Usage)
	r.memory.unreported = plus(r.memory.unreported, choice.Usage)
	if err != nil {
		return fmt.Errorf("decide step %d: %w", step.Number, err)
	}
	// A person may type a secret out in full.
	step.Action, step.Note = choice.Action, r.vault.Hide(choice.Note)
	step.Action.Text = r.vault.Hide(step.Action.Text)
	step.Confirmation = r.memory.assess(ctx, step.Number, step.Action)
	return nil
}

func plus(a, b api.RoleUsage) api.RoleUsage {
	return api.RoleUsage{Calls: a.Calls + b.Calls, InputTokens: a.InputTokens + b.InputTokens, OutputTokens: a.OutputTokens + b.OutputTokens}
}

// summarize words an action as a command, since it is shown before it is done.
func summarize(a Action, label string) string {
	const longest = 60
	target := "the focused field"
	if label != "" {
		target = fmt.Sprintf("%q", screen.Clip(label, longest))
	} else if a.Point != nil {
		target = fmt.Sprintf("(%d, %d)", a.Point.X, a.Point.Y)
	}
	switch a.Type {
	case memory.InputText:
		text := fmt.Sprintf("Type %q into %s", a.Text, target)
		if a.PressEnter {
			text += " and press Enter"
		}
		return text
	case memory.OpenApp:
		return fmt.Sprintf("Open %q", a.AppName)
	case memory.Answer:
		return fmt.Sprintf("Answer %q", a.Text)
	case memory.Status:
		if a.GoalStatus == memory.Infeasible {
			return "Give up"
		}
		return "Finish"
	case memory.Scroll, memory.Swipe:
		return verbs[a.Type] + " " + a.Direction
	case memory.Click, memory.DoubleTap, memory.LongPress:
		return verbs[a.Type] + " " + target
	default:
		return verbs[a.Type]
	}
}

var verbs = map[memory.ActionType]string{
	memory.Click: "Tap", memory.DoubleTap: "Double-tap", memory.LongPress: "Hold", memory.Scroll: "Scroll",
	memory.Swipe: "Swipe", memory.KeyboardEnter: "Press Enter", memory.NavigateBack: "Go back",
	memory.NavigateHome: "Go home", memory.Wait: "Wait", memory.None: "Do nothing",
}
