package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/waymark/waymark/internal/episode"
)

// backupVersion is the format of the lines that Export writes. Every earlier
// one must stay readable: testdata holds a fixture of each.
const backupVersion = 1

const (
	kindStanding = "standing"
	kindJob      = "job"
)

// standingBackup is what stands beside a run's recorded steps.
type standingBackup struct {
	RunID       string            `json:"run_id"`
	Created     time.Time         `json:"created"`
	EpisodeID   string            `json:"episode_id,omitempty"`
	Status      episode.Status    `json:"status"`
	Refusal     string            `json:"refusal,omitempty"`
	Repeat      bool              `json:"repeat,omitempty"`
	Recent      []episode.Outcome `json:"recent,omitempty"`
	Trials      []episode.Trial   `json:"trials,omitempty"`
	Reliability []countBackup     `json:"reliability,omitempty"`
}

type countBackup struct {
	Step       int    `json:"step"`
	AppVersion string `json:"app_version,omitempty"`
	Worked     int    `json:"worked"`
	Failed     int    `json:"failed"`
}

// each pages through a space by a query whose rows are sorted by "order".
func (s *Store) each(ctx context.Context, name, space string, yield func(row) error) error {
	prefix := spacePrefix(space)
	for after := prefix; ; {
		rows, err := s.query(ctx, name, args{"prefix": prefix, "after": after, "end": prefixEnd(prefix)})
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, r := range rows {
			if err := yield(r); err != nil {
				return err
			}
			after = r.str("order")
		}
	}
}

// EachRun yields the ids of a space's runs, oldest first.
func (s *Store) EachRun(ctx context.Context, space string, yield func(id string) error) error {
	return s.each(ctx, "store/runs_after", space, func(r row) error { return yield(r.str("id")) })
}

// Export yields all of a space that cannot be rebuilt from its runs: their
// standing and reliability, job keys, requirements and operators.
func (s *Store) Export(ctx context.Context, space string, yield func(episode.Backup) error) error {
	line := func(kind string, data json.RawMessage) error {
		return yield(episode.Backup{Kind: kind, Version: backupVersion, Data: data})
	}
	if err := s.EachRun(ctx, space, func(id string) error {
		rows, err := s.query(ctx, "store/run", args{"prefix": spacePrefix(space), "run": runKey(space, id)})
		if err != nil || len(rows) == 0 {
			return err
		}
		standing, err := standingBackupOf(rows[0])
		if err != nil {
			return err
		}
		return line(kindStanding, json.RawMessage(pack(standing)))
	}); err != nil {
		return err
	}
	if err := s.each(ctx, "store/jobs_after", space, func(r row) error {
		return line(kindJob, json.RawMessage(pack(jobOf(r.node("j")))))
	}); err != nil {
		return err
	}
	return s.exportProgress(ctx, space, line)
}

func standingBackupOf(result row) (standingBackup, error) {
	run, err := storedRun(result)
	if err != nil {
		return standingBackup{}, err
	}
	r := result.node("r")
	b := standingBackup{
		RunID: run.ID, Created: run.Created, EpisodeID: run.EpisodeID, Status: run.Status,
		Refusal: r.str("refusal"), Repeat: r.bool("repeat"),
	}
	for i, step := range run.Recorded {
		for _, f := range step.Reliability {
			b.Reliability = append(b.Reliability, countBackup{i, f.AppVersion, f.Worked, f.Failed})
		}
	}
	err = r.unpack(args{"recent": &b.Recent, "trials": &b.Trials})
	return b, err
}

// Restore takes back one line of an export, after the runs. It can be repeated,
// and never overwrites what the space has learned since.
func (s *Store) Restore(ctx context.Context, space string, b episode.Backup) error {
	if b.Version < 1 || b.Version > backupVersion {
		return &episode.InputError{Field: "version", Err: fmt.Errorf("is %d, and this Waymark reads up to %d", b.Version, backupVersion)}
	}
	switch b.Kind {
	case kindStanding:
		var standing standingBackup
		if err := json.Unmarshal(b.Data, &standing); err != nil {
			return &episode.InputError{Field: "data", Err: err}
		}
		return s.restoreStanding(ctx, space, standing)
	case kindJob:
		var job episode.Job
		if err := json.Unmarshal(b.Data, &job); err != nil {
			return &episode.InputError{Field: "data", Err: err}
		}
		if job.Key == "" {
			return &episode.InputError{Field: "data.key", Err: errors.New("is required")}
		}
		var held *episode.JobError
		if err := s.ClaimJob(ctx, space, job); !errors.As(err, &held) {
			return err
		}
		return nil
	default:
		return s.restoreProgress(ctx, space, b.Kind, b.Data)
	}
}

func (s *Store) restoreStanding(ctx context.Context, space string, b standingBackup) error {
	if b.Created.Unix() <= 0 || b.Created.Year() > 2261 { // the range of an order key
		return &episode.InputError{Field: "data.created", Err: errors.New("is missing or out of range")}
	}
	key := runKey(space, b.RunID)
	return s.onRun(ctx, space, b.RunID, func(tx *txn, r row, task string) error {
		// A run that has the line's own time is the original, or restored already.
		if r.time("created").Equal(b.Created) || r.str("recent") != "" {
			return nil
		}
		set := args{
			"created": b.Created.UTC(), "order": orderKey(spacePrefix(space), b.Created, key),
			"episode_id": nullable(b.EpisodeID), "trials": pack(b.Trials),
		}
		if b.Refusal != "" {
			set["refusal"], r["refusal"] = b.Refusal, b.Refusal
		}
		if err := tx.exec("store/set_run", args{"run": key, "set": set}); err != nil {
			return err
		}
		counts := make([]args, len(b.Reliability))
		for i, c := range b.Reliability {
			counts[i] = countArgs(actionKey(space, b.RunID, c.Step), episode.Reliability{AppVersion: c.AppVersion, Worked: c.Worked, Failed: c.Failed})
		}
		if err := tx.exec("store/count_steps", args{"counts": counts}); err != nil {
			return err
		}
		// Whatever the line says, only an admitted success can be a record.
		status := episode.StatusOf(r.verdict("success"), r.str("refusal"))
		if status == episode.Active && (b.Status == episode.Superseded || b.Status == episode.Retired) {
			status = b.Status
		}
		r["status"], r["repeat"], r["created"] = string(status), b.Repeat, b.Created
		if len(b.Recent) > 0 {
			r["recent"] = pack(b.Recent)
		}
		others, err := tx.records(task, key)
		if err != nil {
			return err
		}
		return tx.setStandings(task, append(others, r))
	})
}
