package graph

import (
	"context"
	"errors"
	"time"

	"github.com/waymark/waymark/internal/episode"
)

// DeleteRun removes a run, its episode, what was learned from it, and whatever
// nothing else uses.
func (s *Store) DeleteRun(ctx context.Context, space, id string) error {
	key := runKey(space, id)
	return s.onRun(ctx, space, id, func(tx *txn, r row, task string) error {
		if err := tx.rejudge(r, task, episode.Verdict{}); err != nil {
			return err
		}
		if err := tx.exec("store/count_links", args{"run": key, "by": -1}); err != nil {
			return err
		}
		if episodeID := r.str("episode_id"); episodeID != "" {
			// The episode may have expired, and its id been used again.
			rows, err := tx.query("store/lock_episode", args{"episode": episodeKey(episodeID), "space": space, "before": nil})
			if err == nil && len(rows) > 0 && rows[0].str("run_id") == id {
				err = tx.deleteEpisode(space, episodeID)
			}
			if err != nil {
				return err
			}
		}
		if err := deleteProgressOfRun(tx, space, id); err != nil {
			return err
		}
		rows, err := tx.query("store/delete_run", args{"run": key})
		if err != nil {
			return err
		}
		if err := tx.exec("store/prune_pages", rows[0]); err != nil {
			return err
		}
		if err := tx.exec("store/prune_task", args{"task": task}); err != nil {
			return err
		}
		return tx.exec("store/prune_screens", rows[0])
	})
}

// DeleteEpisode removes an episode's log. The run learned from it stays.
func (s *Store) DeleteEpisode(ctx context.Context, space, id string) error {
	return s.deleteEpisode(ctx, space, id, nil)
}

// Expire deletes the episodes of every space that were last written before a time.
func (s *Store) Expire(ctx context.Context, before time.Time) error {
	for {
		rows, err := s.query(ctx, "store/expired", args{"before": before.UTC()})
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, r := range rows {
			if err := s.deleteEpisode(ctx, r.str("space"), r.str("id"), before.UTC()); err != nil && !errors.Is(err, episode.ErrNotFound) {
				return err
			}
		}
	}
}

// deleteEpisode spares an episode written at or after before, unless that is nil.
func (s *Store) deleteEpisode(ctx context.Context, space, id string, before any) error {
	return s.write(ctx, func(tx *txn) error {
		if err := tx.lockSpace(space); err != nil {
			return err
		}
		rows, err := tx.query("store/lock_episode", args{"episode": episodeKey(id), "space": space, "before": before})
		if err != nil {
			return err
		}
		if len(rows) == 0 {
			return noEpisode(id)
		}
		return tx.deleteEpisode(space, id)
	})
}

func (t *txn) deleteEpisode(space, id string) error {
	if err := deleteProgressOfEpisode(t, space, id); err != nil {
		return err
	}
	rows, err := t.query("store/delete_episode", args{"episode": episodeKey(id)})
	if err != nil {
		return err
	}
	return t.exec("store/prune_screens", rows[0])
}
