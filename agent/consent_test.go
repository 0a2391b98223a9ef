package agent_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/waymark/waymark/agent"
	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/config"
	"github.com/waymark/waymark/internal/adb"
	"github.com/waymark/waymark/internal/memory"
)

func TestConsentIsNeededOnEveryRoute(t *testing.T) {
	for _, route := range []string{"policy", "memory", "no service"} {
		w := newWorld(t, nil)
		if route == "memory" {
			a := w.attempt(t, "messages.send", 1)
			a.Allow = []string{"send"}
			a.run(t, agent.Done)
		}
		w.down.Store(route == "no service")
		for _, tt := range []struct {
			name  string
			allow []string
			reply string
			want  agent.Outcome
		}{
			{"stops with nobody to ask", nil, "", agent.NeedsConfirmation},
			{"stops when another kind is allowed", []string{"pay"}, "", agent.NeedsConfirmation},
			{"stops at anything but yes", nil, "sure\n", agent.NeedsConfirmation},
			{"goes on when allowed", []string{"pay", "send"}, "", agent.Done},
			{"goes on at yes", nil, "y\nYes\n", agent.Done},
		} {
			t.Run(route+" "+tt.name, func(t *testing.T) {
				a := w.attempt(t, "messages.send", 2)
				a.Allow, a.NoLearn = tt.allow, true
				if tt.reply != "" {
					a.Confirm = agent.NewPerson(strings.NewReader(tt.reply), t.Output()).Confirm
				}
				steps := a.run(t, tt.want).Steps
				send := steps[slices.IndexFunc(steps, func(s agent.Step) bool { return slices.Contains(s.Confirmation, "send") })]
				if a.done() != (tt.want == agent.Done) || (send.Route != api.Fallback) != (route == "memory") {
					t.Errorf("sent: %v, by the step %s %s", a.done(), send.Route, send.Summary)
				}
			})
		}
	}
}

func TestTheServicesOwnPhrasesBindThePolicy(t *testing.T) {
	w := newWorld(t, nil, func(cfg *config.Config) { cfg.Confirm.Phrases = map[string][]string{"store": {"save"}} })
	a := w.attempt(t, "contacts.add", 1)
	if result := a.run(t, agent.NeedsConfirmation); a.done() || !strings.Contains(result.Message, "--allow store") {
		t.Errorf("saved: %v; %s", a.done(), result.Message)
	}
}

func TestConsentLapsesWhenTheScreenChanges(t *testing.T) {
	a := (*world)(nil).attempt(t, "messages.send", 1)
	asked := 0
	a.Confirm = func(context.Context, agent.Step) (bool, error) {
		asked++
		a.sim.Do(memory.Action{Type: memory.NavigateHome})
		return asked == 1, nil
	}
	result := must(agent.Run(t.Context(), a.job, a.Options))(t)
	if a.done() || !slices.ContainsFunc(result.Steps, func(s agent.Step) bool { return strings.Contains(s.Skipped, "screen changed") }) {
		t.Errorf("sent: %v; it said %q", a.done(), a.said)
	}
}

func TestAKeyedJobSendsOnce(t *testing.T) {
	w := newWorld(t, nil)
	// The first job's step comes from the policy, and the second's from memory.
	for _, key := range []string{"job/1", "job/2"} {
		try := func(allow ...string) *attempt {
			a := w.attempt(t, "messages.send", 1)
			a.job.Key, a.Allow = key, allow
			return a
		}
		// A step that was refused consent leaves the key free.
		try().run(t, agent.NeedsConfirmation)
		first := try("send")
		sent := first.run(t, agent.Done)
		rerun := try("send")
		result := rerun.run(t, agent.NeedsConfirmation)
		if served := result.AlreadyServed; !first.done() || len(result.Steps) > 0 || served == nil || served.EpisodeID != sent.EpisodeID ||
			len(sent.Steps[served.Step].Confirmation) == 0 || len(rerun.said) > 0 {
			t.Errorf("%s: got %+v; it said %q", key, result, rerun.said)
		}
	}
}

func TestAKeyIsTakenBeforeTheTap(t *testing.T) {
	w := newWorld(t, nil)
	// The service hears nothing after the tap, as if the agent had been killed.
	crashed := w.attempt(t, "messages.send", 1)
	crashed.job.Key, crashed.Allow = "job", []string{"send"}
	crashed.Phone = adb.New(adb.ShellFunc(func(_ context.Context, command string) ([]byte, error) {
		out := crashed.sim.Shell(command)
		w.down.Store(crashed.done())
		return out, nil
	}), adb.Options{})
	crashed.run(t, agent.Done)

	for _, down := range []bool{true, false} {
		w.down.Store(down)
		rerun := w.attempt(t, "messages.send", 1)
		rerun.job.Key, rerun.Allow = "job", []string{"send"}
		if result := rerun.run(t, agent.NeedsConfirmation); rerun.done() || (result.AlreadyServed == nil) != down {
			t.Errorf("with the service down %v: sent %v; %s", down, rerun.done(), result.Message)
		}
	}
}
