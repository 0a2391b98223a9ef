package advance_test

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/waymark/waymark/internal/advance"
	"github.com/waymark/waymark/internal/eval/standin"
	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/model/modeltest"
)

// inRole is the stand-in, with another model in one role.
type inRole struct {
	role  model.Role
	other model.Model
}

func (m inRole) Generate(ctx context.Context, req model.Request) (model.Reply, error) {
	if req.Role == m.role {
		return m.other.Generate(ctx, req)
	}
	return standin.New().Generate(ctx, req)
}

func TestBadRepliesBreakNothing(t *testing.T) {
	const compile, read, review = advance.RoleCompile, advance.RoleRead, advance.RoleReview
	for _, tt := range []struct {
		name      string
		role      model.Role
		reply     string
		operators int
	}{
		{"a model that is down", compile, "", 0},
		{"prose", compile, "Sure! First, open Messages.", 0},
		{"a cycle", compile, `{"requirements": [{"id": "a", "kind": "effect", "after": ["a"]}]}`, 0},
		{"an input that the goal lacks", compile, `{"requirements": [{"id": "a", "kind": "effect", "inputs": [{"role": "to", "value": "Mallory"}]}]}`, 0},
		{"a deletion that the goal lacks", compile, `{"requirements": [{"id": "a", "kind": "effect", "result": "delete event"}]}`, 0},
		{"cut-off JSON", read, "```json\n{\"updates\": [{\"requirement\": \"re", 0},
		{"an invented witness", read, `{"updates": [null, {"requirement": "read", "kind": "source", "value": "Oslo", "witness": "Meet in Oslo"}]}`, 0},
		{"steps out of range", review, `{"reviews": [{"requirement": "read", "supported": true, "keep": [-1, 99]}]}`, 2},
		{"results rejected", review, `{"reviews": [{"requirement": "read", "supported": false}, {"requirement": "event", "supported": false}]}`, 0},
	} {
		t.Run(tt.name, func(t *testing.T) {
			bad := modeltest.Func(func(model.Request) (string, error) {
				if tt.reply == "" {
					return "", errors.New("connection refused")
				}
				return tt.reply, nil
			})
			w := newWorld(t, inRole{tt.role, bad})
			p := w.succeed("cross.place_to_event", 1)
			if tt.role == compile && len(p.progress.Requirements) > 0 || tt.role == read && w.count("Evidence") != "0" {
				t.Errorf("the reply counted: %+v", p.progress)
			}
			if got, calls := len(w.operators()), len(bad.Requests()); got != tt.operators || calls == 0 || calls > 6 {
				t.Errorf("got %d operators for %d calls, want %d for at most 6", got, calls, tt.operators)
			}
		})
	}
}

// logged is a model whose replies go to the test's log.
type logged struct {
	model.Model
	t *testing.T
}

func (m logged) Generate(ctx context.Context, req model.Request) (model.Reply, error) {
	reply, err := m.Model.Generate(ctx, req)
	m.t.Logf("%s, %+v, error %v:\n%s", req.Role, reply.Usage, err, reply.Text)
	return reply, err
}

// TestLiveModel gives each role in turn to a real model, so that every prompt is
// reached however weak it is. Run it with -v to see the replies.
func TestLiveModel(t *testing.T) {
	url := os.Getenv("WAYMARK_TEST_MODEL_URL")
	if url == "" {
		t.Skip("set WAYMARK_TEST_MODEL_URL to a llama.cpp server")
	}
	for _, role := range []model.Role{advance.RoleCompile, advance.RoleRead, advance.RoleReview} {
		t.Run(string(role), func(t *testing.T) {
			live, err := model.Open(t.Context(), model.Config{Provider: "llamacpp", Name: "local", BaseURL: url, MaxTokens: 256, Timeout: 2 * time.Minute})
			if err != nil {
				t.Fatal(err)
			}
			meter := model.NewMeter(logged{live, t})
			newWorld(t, inRole{role, meter}).succeed("cross.place_to_event", 1)
			if spent := meter.Total(); spent.OutputTokens == 0 {
				t.Errorf("the model never answered: %+v", spent)
			}
		})
	}
}
