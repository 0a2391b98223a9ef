package agent

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/screen"
)

const (
	actorRole model.Role = "actor"
	// maxScreenRunes keeps a huge page to some 6,000 tokens. Scrolling shows the rest.
	maxScreenRunes = 24_000
	maxHistory     = 40
	maxNoteRunes   = 300
)

//go:embed actor.tmpl
var actorText string

var actorPrompt = model.MustPrompt(actorRole, actorText)

type modelPolicy struct{ model model.Model }

// NewModelPolicy gives a policy that shows a model the screen's elements and a
// marked screenshot. A reply counts only if it fits the screen.
func NewModelPolicy(m model.Model) Policy { return modelPolicy{m} }

func (modelPolicy) Name() string { return "model" }

func (p modelPolicy) Choose(ctx context.Context, s Situation) (Choice, error) {
	images, err := pictures(ctx, s)
	if err != nil {
		return Choice{}, err
	}
	req, err := actorPrompt.Request(map[string]any{
		"Goal": s.Goal, "Now": s.Now, "History": history(s.History), "Guidance": s.Guidance.Text,
		"Screen": "App: " + s.Screen.Package + "\n" + screen.Clip(s.Screen.Compact(), maxScreenRunes),
	}, images...)
	if err != nil {
		return Choice{}, err
	}
	meter := model.NewMeter(p.model)
	var action Action
	reply, err := model.JSON(ctx, meter, req, func(p *proposal) (err error) {
		action, err = p.on(s.Screen)
		return err
	})
	return Choice{Action: action, Note: screen.Clip(reply.Note, maxNoteRunes), Usage: api.RoleUsage(meter.Total())}, err
}

// pictures puts the current screen last, nearest the question.
func pictures(ctx context.Context, s Situation) ([]model.Image, error) {
	var images []model.Image
	for _, past := range s.Guidance.Images {
		caption := fmt.Sprintf("A PAST screen, from step %d. Read it, but do not act on it. Its caption: %q", past.Step, past.Caption)
		images = append(images, model.Image{Caption: caption, Data: past.Image})
	}
	shot, err := s.Screenshot(ctx)
	if shot == nil {
		return images, err
	}
	marked, err := mark(shot, s.Screen)
	return append(images, model.Image{Caption: "The CURRENT screen, with its elements numbered.", Data: marked}), err
}

func history(steps []Step) string {
	var out strings.Builder
	for _, step := range steps[max(0, len(steps)-maxHistory):] {
		fmt.Fprintf(&out, "%d. %s", step.Number, screen.Clip(step.Summary, maxNoteRunes))
		if step.Note != "" {
			fmt.Fprintf(&out, " (note: %q)", step.Note)
		}
		if step.Skipped != "" {
			fmt.Fprintf(&out, " NOT DONE: %s", step.Skipped)
		}
		out.WriteByte('\n')
	}
	return out.String()
}
