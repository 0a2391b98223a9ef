package importer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/waymark/waymark/api"
)

const runLine, learnedLine = `{"goal": "g", "success": true, "steps": []}` + "\n", `{"data": {"steps": []}, "kind": "k"}` + "\n"

// fake answers each line with the status that answer gives.
func fake(t *testing.T, answer func(line string) int) *api.Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		line, _ := io.ReadAll(r.Body)
		w.WriteHeader(answer(string(line)))
		_, _ = io.WriteString(w, "{}")
	}))
	t.Cleanup(server.Close)
	return api.NewClient(server.URL, "")
}

func TestWhatWasLearnedWaitsForTheRunsBeforeIt(t *testing.T) {
	var runs, early atomic.Int32
	client := fake(t, func(line string) int {
		if !strings.Contains(line, "kind") {
			runs.Add(1)
		} else if runs.Load()%8 != 0 {
			early.Add(1)
		}
		return http.StatusCreated
	})
	counts, err := Import(t.Context(), client, strings.NewReader(strings.Repeat(strings.Repeat(runLine, 8)+learnedLine, 20)), Options{})
	if err != nil || counts != (Counts{Stored: 160, Restored: 20}) || early.Load() > 0 {
		t.Errorf("%+v, %v, %d lines too early", counts, err, early.Load())
	}
}

func TestAnOutageIsOutlastedOrStopsTheImport(t *testing.T) {
	var calls atomic.Int32
	client := fake(t, func(string) int {
		if calls.Add(1) == 2 {
			return http.StatusServiceUnavailable
		}
		return http.StatusCreated
	})
	input := strings.Repeat(runLine, 3)
	if counts, err := Import(t.Context(), client, strings.NewReader(input), Options{Patience: time.Minute}); err != nil || counts.Stored != 3 {
		t.Errorf("with patience: %+v, %v", counts, err)
	}
	calls.Store(0)
	if counts, err := Import(t.Context(), client, strings.NewReader(input), Options{Jobs: 1}); !api.Unavailable(err) || !strings.HasPrefix(err.Error(), "line 2: ") || counts.Refused > 0 {
		t.Errorf("without: %+v, %v", counts, err)
	}
}

// endless is input that never ends, and counts how much of it was read.
type endless struct {
	line string
	read atomic.Int64
}

func (e *endless) Read(p []byte) (int, error) {
	at := int(e.read.Load()) % len(e.line)
	n := copy(p, e.line[at:])
	e.read.Add(int64(n))
	return n, nil
}

func TestOnlyAFewLinesAreHeld(t *testing.T) {
	input := &endless{line: `{"goal": "` + strings.Repeat("x", 100_000) + `"}` + "\n"}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Import(ctx, fake(t, func(string) int { return http.StatusCreated }), input, Options{OnLine: func(_ int, _ error, sofar Counts) {
		if ahead := int(input.read.Load())/len(input.line) - sofar.Stored; ahead > DefaultJobs+3 {
			t.Errorf("read %d lines ahead", ahead)
		}
		if sofar.Stored == 30 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestALineOverTheLimitIsSkipped(t *testing.T) {
	huge := io.LimitReader(&endless{line: strings.Repeat("x", 1<<16)}, 129<<20)
	var got []string
	err := EachRun(t.Context(), io.MultiReader(huge, strings.NewReader("\n"+learnedLine+runLine)), func(number int, run api.Run, err error) error {
		got = append(got, fmt.Sprint(number, run.Goal, err))
		return nil
	})
	if want := "1longer than 128 MiB, 3g<nil>"; err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %q, %v, want %s", got, err, want)
	}
}
