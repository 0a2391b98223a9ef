package routes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/advance"
	"github.com/waymark/waymark/internal/episode"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/operator"
	"github.com/waymark/waymark/internal/progress"
	"github.com/waymark/waymark/internal/wire"
)

func (s *server) addProgress() {
	handle(s, operation("GET /v1/episodes/{id}/progress", "get-progress", "Read an episode's requirements and evidence"), s.getProgress)
	handle(s, operation("GET /v1/operators", "list-operators", "List learned operators, by name"), s.listOperators)
	handle(s, operation("GET /v1/operators/{id}", "get-operator", "Read an operator and its routes"), s.getOperator)
	handleBody(s, operation("POST /v1/runs/{id}/review", "review-run", "Look through a stored run for operators"), s.reviewRun)
	handle(s, operation("POST /v1/reviews/flush", "flush-reviews", "Wait until a space has no review pending"), s.flushReviews)
}

func (s *server) getProgress(ctx context.Context, in *byEpisode) (api.EpisodeProgress, error) {
	e, err := s.Episodes.Episode(ctx, episodeRef(ctx, in.ID))
	if err != nil {
		return api.EpisodeProgress{}, err
	}
	var review *advance.Review
	if e.RunID != "" {
		// Read first: a review that is done has added its evidence.
		if review, err = s.Advancer.Review(ctx, e.Space, e.RunID); err != nil {
			return api.EpisodeProgress{}, err
		}
	}
	state, err := s.Advancer.EpisodeProgress(ctx, e.Space, e.ID)
	if err != nil {
		return api.EpisodeProgress{}, err
	}
	all := state.Assess()
	return api.EpisodeProgress{
		Complete: all.Complete(), Review: optional(review, fromReview),
		Requirements: each(all, func(st progress.Standing) api.RequirementState { return fromStanding(st, state.Evidence) }),
	}, nil
}

func fromStanding(st progress.Standing, evidence []progress.Evidence) api.RequirementState {
	out := api.RequirementState{
		Requirement: wire.FromRequirement(st.Requirement), Status: string(st.Status), Why: st.Why,
		DependsOn: append([]string{}, st.DependsOn()...), Evidence: []api.Evidence{},
	}
	for _, e := range evidence {
		if e.Requirement == st.ID {
			out.Evidence = append(out.Evidence, api.Evidence{
				Kind: string(e.Kind), Field: e.Field, Value: e.Value, Witness: e.Witness, By: string(e.By),
				Step: e.Step, ScreenID: e.Screen, Bounds: e.Bounds,
			})
		}
	}
	return out
}

func fromReview(r advance.Review) api.Review {
	out := api.Review{RunID: r.RunID, Status: r.Status, Operators: r.Lesson.Taught(), Notes: r.Notes, Usage: api.Usage{}}
	for role, u := range r.Usage {
		out.Usage[string(role)] = api.RoleUsage(u)
		out.ModelCalls += u.Calls
	}
	return out
}

func (s *server) listOperators(ctx context.Context, in *listing) (api.OperatorList, error) {
	q, err := in.query(ctx)
	if err != nil {
		return api.OperatorList{}, err
	}
	list, err := s.Advancer.Operators(ctx, advance.OperatorQuery{Space: q.Space, Search: q.Search, Limit: q.Limit, Offset: q.Offset})
	return api.OperatorList{Operators: each(list.Operators, fromOperator), Gates: api.OperatorGates(list.Calibration.Gates()), Total: list.Total}, err
}

func (s *server) getOperator(ctx context.Context, in *byID) (api.Operator, error) {
	space, err := spaceOf(ctx, "query.space", in.Space)
	if err != nil {
		return api.Operator{}, err
	}
	list, err := s.Advancer.Operators(ctx, advance.OperatorQuery{Space: space, ID: in.ID, Limit: 1})
	if err != nil {
		return api.Operator{}, err
	}
	if len(list.Operators) == 0 || list.Operators[0].ID != in.ID {
		return api.Operator{}, fmt.Errorf("operator %q of space %q: %w", in.ID, space, episode.ErrNotFound)
	}
	return fromOperator(list.Operators[0]), nil
}

func fromOperator(o advance.ListedOperator) api.Operator {
	port := func(p operator.Port) api.OperatorPort { return api.OperatorPort{Role: p.Role, Type: string(p.Type)} }
	reliability := func(t operator.Tally) api.Reliability {
		return api.Reliability{Score: t.Score(), Successes: t.Successes, Failures: t.Failures}
	}
	status := map[bool]string{false: "active", true: "retired"}
	return api.Operator{
		ID: o.ID, Name: o.Name(), Kind: string(o.Kind), Result: o.Result, Object: o.Object, App: o.Package,
		Inputs: each(o.Inputs, port), Outputs: each(o.Outputs, port), Method: o.Method, Verify: o.Verify,
		Status: status[o.Retired()], Revision: o.Revision, Reliability: reliability(o.Semantic), Feeds: o.Feeds,
		Routes: each(o.Routes, func(r operator.Route) api.OperatorRoute {
			return api.OperatorRoute{
				ID: r.ID, RunID: r.RunID, Steps: r.Steps, FromFailedRun: slices.Contains(o.FailedRuns, r.RunID),
				Status: status[r.Retired()], Reliability: reliability(r.Tally),
			}
		}),
	}
}

func (s *server) reviewRun(ctx context.Context, in *byID, body *api.ReviewRequest) (api.Review, error) {
	space, err := spaceOf(ctx, "body.space", cmp.Or(body.Space, in.Space))
	if err != nil {
		return api.Review{}, err
	}
	run, err := s.Episodes.Run(ctx, space, in.ID)
	if err != nil {
		return api.Review{}, err
	}
	updates := map[int][]progress.Update{}
	for i, at := range body.Updates {
		field := fmt.Sprintf("updates[%d]", i)
		if at.Step < 0 || at.Step > run.Steps || at.Step == run.Steps && run.Final == nil {
			return api.Review{}, invalid(field+".step", "the run has no screen %d", at.Step)
		}
		if updates[at.Step] = append(updates[at.Step], wire.Updates(at.Updates)...); len(updates[at.Step]) > memory.MaxRequirements {
			return api.Review{}, invalid(field+".updates", "a screen takes at most %d updates", memory.MaxRequirements)
		}
	}
	review, err := s.Advancer.ReviewRun(ctx, space, in.ID, wire.Requirements(body.Requirements), updates)
	if refused, ok := errors.AsType[*advance.InvalidError](err); ok {
		return api.Review{}, invalid(refused.Field, "%s", refused.Msg)
	}
	if err != nil {
		return api.Review{}, err
	}
	if review == nil {
		return api.Review{}, fmt.Errorf("run %q was deleted during its review: %w", in.ID, episode.ErrNotFound)
	}
	return fromReview(*review), nil
}

func (s *server) flushReviews(ctx context.Context, in *inSpace) (api.ReviewFlush, error) {
	space, err := spaceOf(ctx, "query.space", in.Space)
	if err != nil {
		return api.ReviewFlush{}, err
	}
	reviewed, err := s.Advancer.Flush(ctx, space)
	return api.ReviewFlush{Reviewed: reviewed}, err
}
