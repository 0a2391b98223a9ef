package episode

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/advance"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/replay"
	"github.com/waymark/waymark/internal/screen"
)

func profileOf(name string) (replay.Profile, error) {
	router, _ := advance.Profile(name)
	profile, ok := replay.ProfileNamed(router)
	if !ok {
		return profile, fmt.Errorf("%q is not one of %s", name, strings.Join(replay.ProfileNames(), ", "))
	}
	return profile, nil
}

// route makes one decision, and moves the session's state on.
func (s *Service) route(ctx context.Context, e *session, req StepRequest, seen view, did deed) (Decision, *advance.Commit, error) {
	profile, err := profileOf(e.head.Profile)
	if err != nil {
		return Decision{}, nil, err
	}
	in := replay.Input{
		Profile: profile, Task: e.head.Task, State: e.state.Replay, Screen: seen.screen,
		Gap: req.Missed, CanSelect: s.opts.Model != nil, Vector: s.vector(ctx),
	}
	if did.taken != nil {
		in.Previous, in.Performed = did.on, did.taken.Action
	}
	answer, next, err := s.follow(ctx, e, &in, seen.ref.AppVersion)
	if err != nil {
		return Decision{}, nil, err
	}
	var usage Usage
	if len(answer.Options) > 0 {
		if in.Choice, usage, err = s.choose(ctx, e, seen.screen, did, answer.Options); err != nil {
			return Decision{}, nil, err
		}
		if in.Choice != nil {
			answer, next = replay.Decide(in)
		}
	}
	for id, progress := range e.state.Replay.Tracks { // of the records that this step left unread
		if !slices.ContainsFunc(in.Tracks, func(t replay.Track) bool { return t.RunID == id }) {
			next.Tracks[id] = progress
		}
	}
	e.state.Replay = next

	d := decisionOf(req.N, answer, seen.screen)
	progress, err := s.progress(ctx, e, &d, req, seen, did)
	d.Usage = d.Usage.plus(usage)
	d.ModelCalls = d.Usage.calls()
	return d, progress, err
}

// follow asks the task's own records first, since they need no query. Only when
// they serve nothing does it fetch the app's other records and its pop-ups.
func (s *Service) follow(ctx context.Context, e *session, in *replay.Input, appVersion string) (d replay.Decision, next replay.State, err error) {
	space, app := e.head.Space, in.Screen.Package
	own := e.pins(false, app)
	if len(own) > 0 {
		if in.Tracks, err = s.tracks(ctx, space, own, appVersion); err != nil {
			return d, next, err
		}
		// The paper retrieves once, and borrows only when it has nothing else.
		if d, next = replay.Decide(*in); d.Action != nil || in.Profile.Published {
			return d, next, nil
		}
	}
	if !in.Profile.Published || len(e.plan.Pins) == 0 {
		if err := s.enter(ctx, e, in.Profile, in.Screen); err != nil {
			return d, next, err
		}
	}
	if !in.Profile.Published && replay.IsPopup(in.Screen) {
		if in.Dismissals, err = s.store.Dismissals(ctx, space, app); err != nil {
			return d, next, err
		}
	}
	all := e.pins(true, app)
	if len(own) > 0 && len(all) == len(own) && len(in.Dismissals) == 0 {
		return d, next, nil
	}
	if in.Tracks, err = s.tracks(ctx, space, all, appVersion); err != nil {
		return d, next, err
	}
	d, next = replay.Decide(*in)
	return d, next, nil
}

func decisionOf(n int, answer replay.Decision, on *screen.Screen) Decision {
	d := Decision{
		Step: n, Route: answer.Route, Action: answer.Action, Target: targetOf(on, answer.Target), Summary: answer.Summary,
		Reason: Reason{Code: string(answer.Reason.Code), Text: answer.Reason.Text}, Parameters: answer.Parameters, Guidance: answer.Hint,
	}
	if answer.Source != nil {
		d.Source = &Source{RunID: answer.Source.RunID, Step: answer.Source.Step}
	}
	if d.Action == nil {
		d.Route = memory.Fallback
	}
	return d
}
