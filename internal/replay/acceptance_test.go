package replay_test

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/replay"
	"github.com/waymark/waymark/internal/screen"
)

var (
	show        = flag.Int("show", 0, "log this many wrong or missed steps of each acceptance suite")
	suiteFolder = flag.String("suites", "../../../shared/acceptance/suites", "where the acceptance suites are")
	profileName = flag.String("profile", "", "score the acceptance suites under this profile")
)

type suiteAction struct {
	Type       memory.ActionType `json:"action_type"`
	X, Y       *int
	Text       *string
	Direction  string
	AppName    string `json:"app_name"`
	GoalStatus string `json:"goal_status"`
	Boxes      [][4]int
}

type suiteStep struct {
	Screen, Expect    string
	Action, Performed suiteAction
	Right             []suiteAction
}

type suiteRun struct {
	ID, Goal, App string
	Steps         []suiteStep
}

type suite struct {
	Screens      map[string]string
	Groups       []struct{ Memory, Episodes []suiteRun }
	Least        float64 `json:"served_at_least"`
	Most         float64 `json:"wrong_at_most"`
	RefusalsOnly bool    `json:"refusals_only"`
	parsed       map[string]*screen.Screen
}

func (a suiteAction) action() memory.Action {
	out := memory.Action{Type: a.Type, Direction: a.Direction, AppName: a.AppName, GoalStatus: a.GoalStatus}
	if a.X != nil {
		out.Point = &memory.Point{X: *a.X, Y: *a.Y}
	}
	if a.Text != nil {
		out.Text = *a.Text
	}
	return out
}

func (a suiteAction) accepts(got memory.Action) bool {
	if a.Type == memory.Scroll {
		return got.Reveals() == a.Direction
	}
	hit := len(a.Boxes) == 0 || got.Point != nil && slices.ContainsFunc(a.Boxes, func(b [4]int) bool {
		return screen.Rect{Left: b[0], Top: b[1], Right: b[2], Bottom: b[3]}.Contains(*got.Point)
	})
	return hit && got.Type == a.Type && (a.Text == nil || *a.Text == got.Text) && a.AppName == got.AppName && a.GoalStatus == got.GoalStatus
}

func loadSuite(t testing.TB, name string) *suite {
	t.Helper()
	path := filepath.Join(*suiteFolder, name+".json.xz")
	if _, err := os.Stat(path); err != nil {
		t.Skip("the acceptance suites are not beside this checkout")
	}
	data, err := exec.CommandContext(t.Context(), "xz", "-dc", path).Output()
	if err != nil {
		t.Skipf("xz: %v", err)
	}
	s := &suite{parsed: map[string]*screen.Screen{}}
	if err := json.Unmarshal(data, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *suite) screen(t testing.TB, id string) *screen.Screen {
	if s.parsed[id] == nil {
		s.parsed[id] = parse(t, s.Screens[id])
	}
	return s.parsed[id]
}

// library is a group's memory, held as the store would hold it.
type library struct {
	candidates []replay.Candidate
	records    map[string]*replay.Record
	dismissals []replay.Dismissal
}

func (s *suite) library(t testing.TB, runs []suiteRun) *library {
	lib := &library{records: map[string]*replay.Record{}}
	for _, r := range runs {
		run := memory.Run{ID: r.ID, Task: memory.Task{Goal: r.Goal, App: r.App}}
		var screens []*screen.Screen
		for _, step := range r.Steps {
			run.Steps = append(run.Steps, memory.Step{Action: step.Action.action()})
			screens = append(screens, s.screen(t, step.Screen))
		}
		record := replay.NewRecord(run, screens)
		digest := replay.Describe(record)
		lib.records[r.ID], lib.dismissals = record, append(lib.dismissals, digest.Dismissals...)
		lib.candidates = append(lib.candidates, replay.Candidate{RunID: r.ID, Task: run.Task, Digest: digest, Pattern: goal.Analyze(run.Task, digest.Uses)})
	}
	return lib
}

func (lib *library) recall(in *replay.Input, app string) {
	task := in.Task
	task.App = app
	for _, m := range replay.Recall(in.Profile, task, lib.candidates) {
		if !slices.ContainsFunc(in.Tracks, func(t replay.Track) bool { return t.RunID == m.RunID }) {
			in.Tracks = append(in.Tracks, replay.Track{Match: m, Record: lib.records[m.RunID]})
		}
	}
}

type tally struct{ servable, served, risky, wrong, shown int }

func (s *suite) play(t *testing.T, lib *library, episode suiteRun, count *tally) {
	profile, _ := replay.ProfileNamed(*profileName)
	in := replay.Input{Profile: profile, Task: memory.Task{Goal: episode.Goal, Now: time.Now()}, Dismissals: lib.dismissals}
	lib.recall(&in, "")
	for n, step := range episode.Steps {
		if in.Screen = s.screen(t, step.Screen); in.Previous == nil || in.Previous.Package != in.Screen.Package {
			lib.recall(&in, in.Screen.Package)
		}
		var d replay.Decision
		d, in.State = replay.Decide(in)
		in.Previous, in.Performed = in.Screen, step.Performed.action()
		if step.Expect == "unjudged" {
			continue
		}
		acted := d.Action != nil && d.Action.Type != memory.Wait
		right := acted && slices.ContainsFunc(step.Right, func(a suiteAction) bool { return a.accepts(*d.Action) })
		verdict := ""
		if step.Expect == "serve" {
			count.servable++
			if verdict = "missed"; right {
				verdict = ""
				count.served++
			}
		}
		if step.Expect == "refuse" || !s.RefusalsOnly {
			count.risky++
			if acted && !right {
				count.wrong++
			}
		}
		if acted && !right {
			verdict = "WRONG"
		}
		if verdict != "" && count.shown < *show && (s.Least > 10 || verdict == "WRONG") {
			count.shown++
			t.Logf("%s %s step %d %s %q: want %s; got %s %s (%s) fit %.2f %v", verdict, episode.ID, n, step.Screen, screen.Clip(episode.Goal, 60),
				replay.Summarize(in.Performed, in.Screen.Target(in.Performed)), d.Summary, d.Reason.Code, d.Reason.Text, d.Fit, d.Source)
		}
	}
}

// TestAcceptance scores recorded runs of real apps in process, by the rules of
// the suites' own scorer but without the store's retrieval.
func TestAcceptance(t *testing.T) {
	for name := range strings.FieldsSeq("same renamed drifted traps goals nearmiss variants strangers reworded") {
		t.Run(name, func(t *testing.T) {
			s := loadSuite(t, name)
			var count tally
			for _, group := range s.Groups {
				lib := s.library(t, group.Memory)
				for _, episode := range group.Episodes {
					s.play(t, lib, episode, &count)
				}
			}
			served := 100 * float64(count.served) / float64(max(count.servable, 1))
			wrong := 100 * float64(count.wrong) / float64(max(count.risky, 1))
			t.Logf("SCORE %s: served %.1f%% of %d (at least %g), wrong %.1f%% of %d (at most %g)", name, served, count.servable, s.Least, wrong, count.risky, s.Most)
			if served < s.Least || wrong > s.Most {
				t.Error("short of the target")
			}
		})
	}
}

func parse(t testing.TB, xml string) *screen.Screen {
	t.Helper()
	s, err := screen.Parse(xml)
	if err != nil {
		t.Fatal(err)
	}
	return s
}
