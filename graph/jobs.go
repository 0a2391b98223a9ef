package graph

import (
	"context"
	"fmt"

	"github.com/waymark/waymark/internal/episode"
)

// ClaimJob gives a job key to an episode for good. It returns an
// *episode.JobError if another episode holds the key.
func (s *Store) ClaimJob(ctx context.Context, space string, job episode.Job) error {
	return s.inSpace(ctx, space, func(tx *txn) error { return tx.claim(space, job, true) })
}

func (t *txn) claim(space string, job episode.Job, confirmed bool) error {
	rows, err := t.query("store/claim_job", args{"confirmed": confirmed, "job": args{
		"key": nodeKey(space, job.Key), "space": space, "id": job.Key, "name": caption(job.Key),
		"episode_id": job.EpisodeID, "step": job.Step, "risk": job.Risk, "summary": job.Summary, "at": job.At.UTC(),
	}})
	if err != nil {
		return err
	}
	if holder := jobOf(rows[0].node("j")); holder.EpisodeID != job.EpisodeID {
		return &episode.JobError{Job: holder}
	}
	return nil
}

// Job gives the step that holds a job key. A free key is episode.ErrNotFound.
func (s *Store) Job(ctx context.Context, space, key string) (episode.Job, error) {
	rows, err := s.query(ctx, "store/job", args{"prefix": spacePrefix(space), "job": nodeKey(space, key)})
	if err != nil {
		return episode.Job{}, err
	}
	if len(rows) == 0 {
		return episode.Job{}, fmt.Errorf("job %q of space %q: %w", key, space, episode.ErrNotFound)
	}
	return jobOf(rows[0].node("j")), nil
}

func jobOf(j row) episode.Job {
	return episode.Job{
		Key: j.str("id"), EpisodeID: j.str("episode_id"), Step: j.int("step"),
		Risk: j.str("risk"), Summary: j.str("summary"), At: j.time("at"),
	}
}
