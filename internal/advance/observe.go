package advance

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/progress"
	"github.com/waymark/waymark/internal/screen"
)

//go:embed prompts/evidence.tmpl
var evidenceText string

var evidencePrompt = model.MustPrompt(RoleRead, evidenceText)

const (
	// maxCatchUpCalls bounds the model calls of a step or a review that has many
	// screens to catch up on. The rules read the rest.
	maxCatchUpCalls = 12
	// maxProposed bounds the updates taken from one reply.
	maxProposed = 32
	// maxRemembered bounds the lists of digests that the state carries.
	maxRemembered = 64
	// maxScreenRunes keeps an evidence prompt within a small model's context.
	maxScreenRunes = 6000
)

// unseen stands among the presses for those of missed steps.
const unseen = "?"

// sight is a screen to take in.
type sight struct {
	n            int
	screen       *screen.Screen
	shot, missed bool
	updates      []progress.Update
}

// act is what led to a sight. on is nil when nothing is known to have.
type act struct {
	action memory.Action
	on     *screen.Screen
}

// reach takes in the stored screens not yet read, and then the live one.
func (t *turn) reach(ctx context.Context, now sight, previous *memory.Action, on *screen.Screen) ([]progress.Verdict, error) {
	if now.n > 0 && len(t.Progress.Graph) > 0 && (t.Unread < now.n || on == nil) {
		trail, err := t.store.Trail(ctx, t.ep.Space, t.ep.ID, t.Unread-1, now.n-1)
		if err != nil {
			return nil, err
		}
		last, err := t.catchUp(ctx, trail, nil)
		if err != nil {
			return nil, err
		}
		on = last.on
	}
	var before act
	if previous != nil {
		before = act{*previous, on}
	}
	return t.see(ctx, now, before, true)
}

// catchUp takes in those moments of a trail that are unread, each with the
// updates posted for it, and gives what was done on the last.
func (t *turn) catchUp(ctx context.Context, trail []Moment, updates map[int][]progress.Update) (act, error) {
	var before act
	for _, m := range trail {
		s, err := screen.Parse(m.XML)
		if err != nil {
			return act{}, fmt.Errorf("read the stored screen of step %d: %w", m.N, err)
		}
		if m.N >= t.Unread {
			past := sight{n: m.N, screen: s, shot: m.Screenshot != "", missed: m.Missed, updates: updates[m.N]}
			verdicts, err := t.see(ctx, past, before, t.spent.Total().Calls < maxCatchUpCalls)
			if err != nil {
				return act{}, err
			}
			for _, v := range verdicts {
				if !v.Accepted {
					t.refusals = append(t.refusals, fmt.Sprintf("%s, step %d: %s: %s", v.Requirement, m.N, v.Code, v.Text))
				}
			}
		}
		before = act{m.Action, s}
	}
	return before, nil
}

// see takes in one screen: by rule, then from the caller, and last from the
// model if the screen still bears on something.
func (t *turn) see(ctx context.Context, now sight, before act, withModel bool) ([]progress.Verdict, error) {
	state, view := &t.Progress, viewOf(now.n, now.screen)
	t.Unread = now.n + 1
	known := len(state.Evidence)
	state.Did(now.n, before.action)
	pressed := t.notePress(before)
	if now.missed {
		t.Pressed = remember(t.Pressed, unseen)
	}
	state.NoteDrafts(view)

	settled, err := t.follow(ctx, now, before, view)
	if err != nil {
		return nil, err
	}
	if settled == "" && t.ep.Level >= WithOperators {
		if settled, err = t.reread(ctx, now, view); err != nil {
			return nil, err
		}
	}
	verdicts, err := t.applyPosted(ctx, now.updates, view)
	if err != nil {
		return nil, err
	}
	if t.mayAsk() && withModel {
		err = t.readWithModel(ctx, now.screen, view, before, settled)
	} else if pressed {
		t.confirmByRule(view)
	}
	if now.shot && t.ep.Level >= WithEvidence {
		state.Sight(view)
	}
	if slices.ContainsFunc(state.Evidence[known:], func(e progress.Evidence) bool { return e.Kind == progress.Effect }) {
		t.Pressed = slices.DeleteFunc(t.Pressed, func(mark string) bool { return mark != unseen })
	}
	return verdicts, err
}

func remember(list []string, item string) []string {
	list = append(slices.DeleteFunc(list, func(old string) bool { return old == item }), item)
	return list[max(0, len(list)-maxRemembered):]
}

// notePress reports whether the action pressed something.
func (t *turn) notePress(before act) bool {
	if before.on == nil {
		return false
	}
	mark := stepOf(0, before.on, before.action).Mark()
	if mark != "" {
		t.Pressed = remember(t.Pressed, mark)
	}
	return mark != ""
}

func (t *turn) applyPosted(ctx context.Context, updates []progress.Update, current progress.View) ([]progress.Verdict, error) {
	var verdicts []progress.Verdict
	for _, u := range updates {
		view := current
		if u.Image != nil && slices.Contains(t.Progress.Recalled, *u.Image) {
			s, _, err := t.past(ctx, t.ep.Space, t.ep.ID, *u.Image)
			if err != nil {
				return nil, err
			}
			view = viewOf(*u.Image, s)
		}
		verdicts = append(verdicts, t.Progress.Apply(current.Step, u, view, progress.ByCaller))
	}
	return verdicts, nil
}

// past gives the screen of a stored step, and the id of its screenshot.
func (a *Advancer) past(ctx context.Context, space, episodeID string, n int) (*screen.Screen, string, error) {
	trail, err := a.store.Trail(ctx, space, episodeID, n, n)
	if err != nil {
		return nil, "", err
	}
	if len(trail) == 0 {
		return nil, "", fmt.Errorf("episode %q has no step %d", episodeID, n)
	}
	s, err := screen.Parse(trail[0].XML)
	return s, trail[0].Screenshot, err
}

// confirmByRule stands in for a model after a press. It takes only a drafted
// effect whose requirement says in so many words what must show.
func (t *turn) confirmByRule(view progress.View) {
	for _, st := range t.Progress.Assess() {
		if st.Status != progress.Drafted || len(st.Verify.Shows) == 0 {
			continue
		}
		if u, ok := t.Progress.EffectShown(st.ID, view); ok {
			t.Progress.Apply(view.Step, u, view, progress.ByRule)
		}
	}
}

// question is a requirement as the evidence prompt shows it.
type question struct {
	ID          string            `json:"id"`
	Kind        progress.Kind     `json:"kind"`
	Description string            `json:"description,omitempty"`
	Result      string            `json:"result,omitempty"`
	Inputs      map[string]string `json:"inputs,omitempty"`
	Fields      []progress.Field  `json:"fields,omitempty"`
	Seen        []string          `json:"already_seen,omitempty"`
	Verify      string            `json:"verify,omitempty"`
}

func questionOf(st progress.Standing) question {
	q := question{st.ID, st.Kind, st.Description, st.Result, st.Bound, st.Fields, nil, st.Verify.Text}
	for _, f := range st.Fields {
		for _, e := range st.Facts[f.Name] {
			q.Seen = append(q.Seen, f.Name+"="+e.Value)
		}
	}
	return q
}

type evidenceReply struct {
	Updates *[]progress.Update `json:"updates"`
}

// readWithModel asks about the requirements that the screen bears on, once for
// each look of the screen. Refused updates are dropped, not sent for repair.
func (t *turn) readWithModel(ctx context.Context, s *screen.Screen, view progress.View, before act, settled string) error {
	var questions []question
	var ids []string
	bearing := t.Progress.Bearing(view)
	for _, st := range t.Progress.Assess() {
		asked := screen.Hash(lookOf(s) + st.ID)[:12]
		if !slices.Contains(bearing, st.ID) || slices.Contains(t.Asked, asked) || t.onTheWay(st.ID) {
			continue
		}
		if t.Asked = remember(t.Asked, asked); st.ID != settled {
			questions, ids = append(questions, questionOf(st)), append(ids, st.ID)
		}
	}
	if len(questions) == 0 {
		return nil
	}
	data := map[string]any{
		"Goal": t.ep.Task.Goal, "Requirements": questions, "App": s.Package, "Screen": transcript(view), "Action": "none",
	}
	if before.on != nil {
		data["Action"] = stepOf(0, before.on, before.action).Describe()
	}
	reply, ok, err := ask(ctx, t, evidencePrompt, data, func(r *evidenceReply) error {
		if r.Updates == nil {
			return errors.New(`"updates" is missing: give [] if the screen shows nothing`)
		}
		return nil
	})
	if !ok {
		return err
	}
	for _, u := range (*reply.Updates)[:min(len(*reply.Updates), maxProposed)] {
		if u.Image = nil; slices.Contains(ids, u.Requirement) {
			verdict := t.Progress.Apply(view.Step, u, view, progress.ByModel)
			t.opts.Logger.DebugContext(ctx, "judged a model's update", "episode", t.ep.ID, "step", view.Step, "code", verdict.Code)
		}
	}
	return nil
}

// transcript writes a view a text a line, as witnesses are to be quoted.
func transcript(view progress.View) string {
	var lines []string
	room := maxScreenRunes
	for _, s := range view.Snippets {
		line := strings.Join(strings.Fields(s.Text), " ")
		if s.Editable {
			line = "[field] " + line
		}
		runes := []rune(line)
		lines = append(lines, string(runes[:min(len(runes), room)]))
		if room -= len(runes); room <= 0 {
			break
		}
	}
	return strings.Join(lines, "\n")
}
