package episode_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waymark/waymark/internal/episode"
	"github.com/waymark/waymark/internal/memory"
)

var fixture = flag.String("fixture", "", "write the present stored formats to testdata under this name")

type export struct {
	Runs  []memory.Run
	Lines []episode.Backup
}

func (w *world) export() (e export) {
	w.t.Helper()
	ok(w.t, w.Export(w.t.Context(), w.space,
		func(run memory.Run) error { run.Space = ""; e.Runs = append(e.Runs, run); return nil },
		func(line episode.Backup) error { e.Lines = append(e.Lines, line); return nil }))
	return e
}

func (w *world) restore(e export) {
	w.t.Helper()
	w.add(e.Runs...)
	for _, line := range e.Lines {
		ok(w.t, w.Restore(w.t.Context(), w.space, line))
	}
}

// live fills a space with a record, a repeat, a repair, a retired record and a job key.
func (w *world) live() {
	w.t.Helper()
	amir, bill := addPerson("amir", "Amir"), payBill()
	amir.Steps[0].Screen.Screenshot, amir.Final = picture(w.t, 8, 8, 1), new(page(app, "Added"))
	bill.ID = "bill"
	w.add(amir, bill)
	w.play(addPerson("", "Bea"))
	w.play(updated(addPerson("", "Cy")))
	bill.Success = new(false)
	for range 3 {
		w.play(bill)
	}
	ok(w.t, w.ClaimJob(w.t.Context(), w.space, episode.Job{Key: "rent", EpisodeID: "e", Step: 2, Risk: "pay"}))
}

// wantLived checks a space for what live put there.
func (w *world) wantLived() {
	w.t.Helper()
	w.wantStatus("bill", episode.Retired)
	first := w.run("amir").Recorded[0]
	if len(first.Reliability) == 0 || first.Reliability[0] != (episode.Reliability{AppVersion: "1", Worked: 1}) {
		w.t.Errorf("reliability = %v", first.Reliability)
	}
	must(w.Screenshot(w.t.Context(), w.space, first.Screen.Screenshot))(w.t)
	must(w.Job(w.t.Context(), w.space, "rent"))(w.t)
	_, decisions := w.play(updated(addPerson("", "Dee")))
	wantRoutes(w.t, decisions, "replay reground replay replay")
}

func TestExportRestoresASpaceWhole(t *testing.T) {
	w, copied := newWorld(t, episode.Options{}), newWorld(t, episode.Options{})
	w.live()
	want := w.export()
	for _, into := range []*world{copied, copied, w} {
		into.restore(want)
		if diff := cmp.Diff(want, into.export()); diff != "" {
			t.Fatal(diff)
		}
	}
	copied.wantLived()
	wantInvalid(t, w.Restore(t.Context(), w.space, episode.Backup{Kind: "standing", Version: 99}), "version")
}

// The fixtures are never rewritten: every later version must open them.
func TestEveryStoredFormatOpens(t *testing.T) {
	if *fixture != "" {
		writeFixtures(t)
	}
	exports, graphs := must(filepath.Glob("testdata/export-*.json"))(t), must(filepath.Glob("testdata/graph-*.json"))(t)
	if len(exports) == 0 || len(graphs) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range exports {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var e export
			ok(t, json.Unmarshal(must(os.ReadFile(path))(t), &e))
			w := newWorld(t, episode.Options{})
			w.restore(e)
			w.wantLived()
		})
	}
	for _, path := range graphs {
		t.Run(filepath.Base(path), func(t *testing.T) {
			w := fixtureWorld(t)
			w.load(must(os.ReadFile(path))(t))
			run, open := addPerson("", "Eve"), episode.Ref{ID: fixtureSpace}
			wantRoutes(t, w.steps(open, run), "replay reground replay replay")
			must(w.Finish(t.Context(), open, episode.FinishRequest{Success: new(true)}))(t)
			ok(t, w.DeleteRun(t.Context(), w.space, fixtureSpace))
			w.wantLived()
		})
	}
}

// fixtureSpace is fixed, since the keys in a graph's fixture derive from it. It
// also names an episode that was left open.
const fixtureSpace = "test-stored-formats"

func fixtureWorld(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, episode.Options{})
	w.space = fixtureSpace
	ok(t, w.DeleteSpace(t.Context(), w.space))
	return w
}

func writeFixtures(t *testing.T) {
	t.Helper()
	w, run := fixtureWorld(t), addPerson("", "Eve")
	w.live()
	open := w.start(episode.StartRequest{ID: fixtureSpace, Task: run.Task, Learn: true})
	must(w.Step(t.Context(), open, ask(run, 0)))(t)
	for name, content := range map[string]any{"export": w.export(), "graph": w.dump()} {
		ok(t, os.WriteFile("testdata/"+name+"-"+*fixture+".json", must(json.Marshal(content))(t), 0o600))
	}
}
