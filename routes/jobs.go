package routes

import (
	"cmp"
	"context"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/episode"
)

type byJob struct {
	Key   string `path:"key"`
	Space string `query:"space" doc:"Unless named: the token's space, or default."`
}

func (s *server) addJobs() {
	registerBody(s, operation("PUT /v1/jobs/{key}", "claim-job", "Record, before it is performed, a confirmed step of a job"), s.claimJob)
	handle(s, operation("GET /v1/jobs/{key}", "get-job", "Read the confirmed step that a job has reached"), s.getJob)
	handleBody(s, operation("POST /v1/episodes/{id}/steps/{n}/intent", "intend", "Ask whether the caller's own action needs confirmation"), s.intend)
}

func (s *server) claimJob(ctx context.Context, in *byJob, body *api.JobClaim) (*noContent, error) {
	space, err := spaceOf(ctx, "body.space", cmp.Or(body.Space, in.Space))
	if err = cmp.Or(err, checkText("episode_id", body.EpisodeID, "kind", body.Kind, "summary", body.Summary)); err != nil {
		return nil, err
	}
	if body.EpisodeID == "" {
		return nil, invalid("episode_id", "required")
	}
	return nil, s.Episodes.ClaimJob(ctx, space, episode.Job{Key: in.Key, EpisodeID: body.EpisodeID, Step: body.Step, Risk: body.Kind, Summary: body.Summary})
}

func (s *server) getJob(ctx context.Context, in *byJob) (api.Job, error) {
	space, err := spaceOf(ctx, "query.space", in.Space)
	if err != nil {
		return api.Job{}, err
	}
	job, err := s.Episodes.Job(ctx, space, in.Key)
	claim := api.JobClaim{Space: space, EpisodeID: job.EpisodeID, Step: job.Step, Kind: job.Risk, Summary: job.Summary}
	return api.Job{Key: job.Key, JobClaim: claim, At: job.At}, err
}

func (s *server) intend(ctx context.Context, in *byStep, body *api.Intent) (api.Assessment, error) {
	action, err := toPerformed("action", &body.Action)
	if err != nil {
		return api.Assessment{}, err
	}
	intent, err := s.Episodes.Intend(ctx, episodeRef(ctx, in.ID), in.N, *action, body.Confirmed)
	return api.Assessment{
		NeedsConfirmation: intent.Risk != "", ConfirmationKinds: fromRisk(intent.Risk),
		Target: optional(intent.Target, fromTarget), Summary: intent.Summary,
	}, err
}
