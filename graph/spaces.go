package graph

import (
	"context"
	"errors"

	"github.com/waymark/waymark/internal/episode"
)

// sweepBatch keeps a sweep's transactions far below Neo4j's memory limit.
const sweepBatch = 1000

// Spaces lists every space, by name.
func (s *Store) Spaces(ctx context.Context) ([]episode.SpaceInfo, error) {
	rows, err := s.query(ctx, "store/spaces", nil)
	var spaces []episode.SpaceInfo
	for _, r := range rows {
		spaces = append(spaces, episode.SpaceInfo{Name: r.str("name"), Runs: r.int("runs"), Episodes: r.int("episodes")})
	}
	return spaces, err
}

// DeleteSpace retires a space at once, then sweeps it in batches. A sweep that
// is cut short is finished by ResumeSweeps, or by the next write to that name.
func (s *Store) DeleteSpace(ctx context.Context, space string) error {
	if _, err := s.query(ctx, "store/retire_space", args{"prefix": spacePrefix(space), "space": space}); err != nil {
		return err
	}
	return s.sweep(ctx, space)
}

// ResumeSweeps finishes the deletions that were cut short.
func (s *Store) ResumeSweeps(ctx context.Context) error {
	rows, err := s.query(ctx, "store/retired_spaces", nil)
	for _, r := range rows {
		err = errors.Join(err, s.sweep(ctx, r.str("space")))
	}
	return err
}

// sweep empties a retired space. Each batch checks under the space's lock that
// it is still retired, so a late sweeper cannot touch a new space of that name.
func (s *Store) sweep(ctx context.Context, space string) error {
	params := args{"prefix": spacePrefix(space), "batch": sweepBatch}
	for _, name := range []string{"store/sweep_episodes", "store/sweep"} {
		for deleted := sweepBatch; deleted == sweepBatch; {
			rows, err := s.query(ctx, name, params)
			if err != nil {
				return err
			}
			deleted = rows[0].int("deleted")
		}
	}
	_, err := s.query(ctx, "store/drop_space", params)
	return err
}

// afterSweep runs a write that creates its space, ending a deletion first if
// one is under way.
func (s *Store) afterSweep(ctx context.Context, space string, write func() error) error {
	for {
		if err := write(); !errors.Is(err, errDeleting) {
			return err
		}
		if err := s.sweep(ctx, space); err != nil {
			return err
		}
	}
}

// inSpace runs work in one transaction, under the lock of a space that it creates if need be.
func (s *Store) inSpace(ctx context.Context, space string, work func(*txn) error) error {
	return s.afterSweep(ctx, space, func() error {
		return s.write(ctx, func(tx *txn) error {
			if err := tx.lockSpace(space); err != nil {
				return err
			}
			return work(tx)
		})
	})
}
