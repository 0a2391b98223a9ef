package operator

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waymark/waymark/internal/progress"
)

func TestJudge(t *testing.T) {
	const s, f, c = Success, Failure, Censored
	// The attempt ran from step 0 to 3. Marks are semantic, then of the route.
	for _, tt := range []struct {
		name             string
		phase            Phase
		seenAt, lastSeen int
		rejected         bool
		certain, failed  [2]Mark
	}{
		{"the route gave the result", Completed, 4, 4, false, [2]Mark{s, s}, [2]Mark{}},
		{"the result needed more steps", Completed, 8, 8, false, [2]Mark{s, f}, [2]Mark{}},
		{"the route stalled and the actor went on", Stalled, 6, 6, false, [2]Mark{s, f}, [2]Mark{}},
		{"the route stalled and that was the end", Stalled, 0, 6, false, [2]Mark{c, f}, [2]Mark{}},
		{"the actor took another way", Interrupted, 6, 6, false, [2]Mark{s, c}, [2]Mark{}},
		{"advice helped", Advised, 6, 6, false, [2]Mark{s, c}, [2]Mark{}},
		{"advice may not have been taken", Advised, 0, 6, false, [2]Mark{}, [2]Mark{}},
		{"the episode ended halfway", Following, 0, 3, false, [2]Mark{}, [2]Mark{}},
		{"nobody saw the last screen", Completed, 0, 3, false, [2]Mark{}, [2]Mark{}},
		{"the result never showed", Completed, 0, 6, false, [2]Mark{}, [2]Mark{f, f}},
		{"the review rejected the result", Completed, 4, 4, true, [2]Mark{}, [2]Mark{f, f}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			end := Ending{State: stateOf(t, readPlace()), LastSeen: tt.lastSeen}
			if tt.seenAt > 0 {
				end.State.Evidence = []progress.Evidence{{Requirement: "read", Kind: progress.Source, Step: tt.seenAt}}
			}
			if tt.rejected {
				end.Rejected = []string{"read"}
			}
			marks := func(outcomes []Outcome) (m [2]Mark) {
				for _, o := range outcomes {
					m = [2]Mark{o.Semantic, o.Followed}
				}
				return m
			}
			certain, failed := Judge([]Attempt{{Operator: "o", Requirement: "read", Phase: tt.phase, To: 3}}, end)
			if marks(certain) != tt.certain || marks(failed) != tt.failed {
				t.Errorf("got %q and, if the run failed, %q; want %q and %q", marks(certain), marks(failed), tt.certain, tt.failed)
			}
		})
	}
}

func TestResultOfTwoAdvisedOperatorsCountsForNeither(t *testing.T) {
	end := Ending{State: stateOf(t, readPlace())}
	end.State.Evidence = []progress.Evidence{{Requirement: "read", Kind: progress.Source, Step: 2}}
	if certain, _ := Judge([]Attempt{{Operator: "a", Requirement: "read", Phase: Advised}, {Operator: "b", Requirement: "read", Phase: Advised}}, end); len(certain) > 0 {
		t.Errorf("got %+v", certain)
	}
}

func TestCalibration(t *testing.T) {
	all := func(x float64) Scores { return Scores{x, x, x, x} }
	for _, tt := range []struct {
		name               string
		each               int
		positive, negative float64
		semantic           bool
		want               Scores
	}{
		{"semantic outcomes move two gates", 3, 0.8, 0.4, true, Scores{0.6, 0.6, 0.45, 0.38}},
		{"attempted routes move the others", 3, 0.7, 0.3, false, Scores{0.6, 0.55, 0.5, 0.5}},
		{"too few outcomes move none", 2, 0.7, 0.3, false, Reference},
		{"nor does a score that misleads", 3, 0.3, 0.7, false, Reference},
		{"a gate has a ceiling", 3, 1, 0.9, true, Scores{0.9, 0.65, 0.45, 0.38}},
		{"and a floor", 3, 0.2, 0, false, Scores{0.6, 0.55, 0.3, 0.23}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			pair := []Outcome{{Followed: Success, Scores: all(tt.positive)}, {Followed: Failure, Scores: all(tt.negative)}, {Scores: all(1)}}
			for i := range pair {
				if tt.semantic {
					pair[i].Semantic, pair[i].Followed = pair[i].Followed, Censored
				}
			}
			var lib Library
			lib.Learn(Lesson{Outcomes: slices.Repeat(pair, tt.each)})
			if got := lib.Calibration.Gates(); fmt.Sprintf("%.3f", got) != fmt.Sprintf("%.3f", tt.want) {
				t.Errorf("got %+v, want %+v", got, tt.want)
			}
		})
	}
}

func TestCompatibleSamplesRefineOneOperator(t *testing.T) {
	reworded := readPlace()
	reworded.Result, reworded.Inputs = "look up SMS", []input{{Role: "from", Value: "Bob"}}
	lib, o := learned(sample(t, readPlace(), chat, "a"), sample(t, reworded, chat, "b"), sample(t, readPlace(), "org.other.chat", "c"))
	if len(lib.Operators) != 2 || len(o.Routes) != 2 || o.Semantic.Successes != 2 {
		t.Errorf("got %d operators, the first %+v; want one an app, and a route for each sample", len(lib.Operators), o)
	}
}

func TestRoutesAreBoundedAndDistinctWaysSurvive(t *testing.T) {
	var samples []Sample
	for i := range 10 {
		samples = append(samples, sample(t, readPlace(), chat, fmt.Sprint(i)))
	}
	samples[0].Route.Family = "by search"
	_, o := learned(samples...)
	if active := slices.DeleteFunc(o.Routes, func(r Route) bool { return r.Retired() }); len(active) != maxActiveRoutes || active[0].ID != "0" {
		t.Errorf("the active routes are %+v", active)
	}
}

func TestNegativeEvidenceIsScoped(t *testing.T) {
	s, bob := sample(t, readPlace(), chat, "a"), readPlace()
	bob.Inputs = []input{{Role: "sender", Value: "Bob"}}
	lib, o := learned(s)
	lib.Learn(Lesson{Outcomes: []Outcome{{Operator: o.ID, Semantic: Failure, Negative: s.Scopes[1]}}})
	_, forAna := o.Match(standing(t, readPlace()))
	if _, forBob := o.Match(standing(t, bob)); forAna == nil || forBob != nil {
		t.Errorf("after failing for Ana it gives %v for her and %v for Bob", forAna, forBob)
	}
	lib.Learn(Lesson{Samples: []Sample{sample(t, readPlace(), chat, "b")}})
	if _, err := o.Match(standing(t, readPlace())); err != nil {
		t.Errorf("after working for Ana it still gives %v", err)
	}
}

func TestRetiredOperatorIsRevisedByANewSample(t *testing.T) {
	lib, o := learned(sample(t, readPlace(), chat, "old"))
	failure := Lesson{Outcomes: []Outcome{{Operator: o.ID, Route: "old", Semantic: Failure, Followed: Failure}}}
	if lib.Learn(failure); o.Retired() {
		t.Error("one accident retired it")
	}
	if lib.Learn(failure); !o.Retired() {
		t.Error("two failures did not retire it")
	}
	lib.Learn(Lesson{Samples: []Sample{sample(t, readPlace(), chat, "new")}})
	if o.Retired() || o.Revision != 1 || !o.Route("old").Retired() || o.Route("new").Retired() {
		t.Errorf("got %+v, want revision 1 with only the new route active", o)
	}
}

func TestForgetTakesALessonBack(t *testing.T) {
	first := sample(t, readPlace(), chat, "a")
	lib, o := learned(first)
	lesson := Lesson{
		Samples:  []Sample{sample(t, readPlace(), chat, "b")},
		Outcomes: []Outcome{{Operator: o.ID, Route: "a", Requirement: "read", Semantic: Success, Followed: Failure, Scores: Reference}},
	}
	if lib.Learn(lesson); o.Semantic.Successes != 2 {
		t.Errorf("a use and its sample count as %+v, want one more success", o.Semantic)
	}
	lib.Forget(lesson)
	if _, want := learned(first); o.Semantic != want.Semantic || !reflect.DeepEqual(o.Routes, want.Routes) || lib.Calibration != (Calibration{}) {
		t.Errorf("got %+v and %+v, want %+v", o, lib.Calibration, want)
	}
}
