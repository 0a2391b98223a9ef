package api

import (
	"context"
	"net/http"
	"strconv"
	"time"
)

// JobClaim says that a step that needs confirmation is about to be performed
// under a job's key, whichever route it came by.
type JobClaim struct {
	Space     string `json:"space,omitempty"`
	EpisodeID string `json:"episode_id"`
	Step      int    `json:"step" required:"false"`
	Kind      string `json:"kind,omitempty" doc:"Pay, send, delete or the like."`
	Summary   string `json:"summary,omitempty"`
}

// Job is the step that a job has reached. No other episode may pass it.
type Job struct {
	Key string `json:"key"`
	JobClaim
	At time.Time `json:"at"`
}

// Intent is an action that the caller chose itself, and has not yet performed.
type Intent struct {
	Action    Action `json:"action"`
	Confirmed bool   `json:"confirmed,omitempty" doc:"The caller will go ahead. If the action needs confirmation, it is recorded under the episode's key."`
}

// Assessment says whether an Intent needs confirmation.
type Assessment struct {
	NeedsConfirmation bool     `json:"needs_confirmation"`
	ConfirmationKinds []string `json:"confirmation_kinds,omitempty"`
	Target            *Target  `json:"target,omitempty"`
	Summary           string   `json:"summary"`
}

// ClaimJob takes a key for an episode. If another episode holds it, the error
// is a Problem with status 409 and AlreadyServed set.
func (c *Client) ClaimJob(ctx context.Context, key string, claim JobClaim) error {
	_, err := c.do(ctx, http.MethodPut, "/v1/jobs/"+segment(key), claim, nil)
	return err
}

// Job reads the step that a key has reached. A free key is a Problem with
// status 404.
func (c *Client) Job(ctx context.Context, space, key string) (*Job, error) {
	return call[Job](ctx, c, http.MethodGet, "/v1/jobs/"+segment(key)+inSpace(space), nil)
}

// Intend applies the service's rules for confirmation to an action on the
// screen of step n. A confirmed one may fail as ClaimJob does.
func (c *Client) Intend(ctx context.Context, episodeID string, n int, intent Intent) (*Assessment, error) {
	return call[Assessment](ctx, c, http.MethodPost, "/v1/episodes/"+segment(episodeID)+"/steps/"+strconv.Itoa(n)+"/intent", intent)
}
