package graph

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/waymark/waymark/internal/advance"
	"github.com/waymark/waymark/internal/episode"
)

func commitProgress(_ *txn, _, _, _ string, _ *advance.Commit) error { return nil }

func deleteProgressOfRun(_ *txn, _, _ string) error { return nil }

func deleteProgressOfEpisode(_ *txn, _, _ string) error { return nil }

func verdictChanged(_ *txn, _, _ string) error { return nil }

func (s *Store) exportProgress(_ context.Context, _ string, _ func(kind string, data json.RawMessage) error) error {
	return nil
}

func (s *Store) restoreProgress(_ context.Context, _, kind string, _ json.RawMessage) error {
	return &episode.InputError{Field: "kind", Err: fmt.Errorf("%q is not known", kind)}
}
