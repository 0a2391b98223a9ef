package goal_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
)

var published = goal.Options{WordDiff: true}

func TestAdaptAsPublished(t *testing.T) {
	check(t, published,
		record{goal: "Create a contact for Nora Berg with number 5550100", run: "Add > =Nora > =Berg > =5550100 > Save", want: wants{
			"Create a contact for Li Na with number 5550199":         "Add > =Li > =Na > =5550199 > Save",
			"Create a contact for Nora Lind with number 5550100":     "Add > =Nora > =Lind > =5550100 > Save",
			"Create a contact for Ana de Souza with number 5550100":  "Add > ? > ? > =5550100 > Save",
			"create a contact for Nora Berg with number 5550100.":    "Add > =Nora > =Berg > =5550100 > Save",
			"Create a contact for Nora Berg with number 5550100 now": "then Add > =Nora > =Berg > =5550100 > Save",
			"Show the weather": other,
		}},
		record{goal: "Move a.txt to the Trips folder", run: "File a.txt > Folder Trips", want: wants{"Move b.md to the Work folder": "File b.md > Folder Work"}},
		record{goal: "Set an alarm at 7 on March 5", run: "7 > 5 > OK", want: wants{"Set an alarm at 9 on March 12": "9 > 12 > OK"}},
		record{goal: "Reply to Ida with a greeting", run: "Ida > =Hello!", want: wants{"Reply to Max with a greeting": "Max > ?"}},
		record{goal: "在地图里搜索加油站", run: "搜索 > =加油站 > 加油站（东门）", want: wants{"在地图里搜索药房": "搜索 > =药房 > 药房（东门）"}},
		record{goal: "申请11月25日的年休假，事由是探亲", run: "25 > =探亲", want: wants{"申请11月28日的年休假，事由是旅行": "28 > =旅行"}},
	)
}

// The published alignment takes any differing word for a parameter, which is why
// the default does not use it.
func TestOnlyAWordDiffTakesAVerbForAValue(t *testing.T) {
	r := record{goal: "Delete the note Plans", run: "Plans > Trash", want: wants{"Share the note Plans": "Plans > Trash"}}
	check(t, published, r)
	r.want["Share the note Plans"] = other
	check(t, goal.Options{}, r)
}

func TestAWordDiffTakesTemplatesAndFamiliesAsNamed(t *testing.T) {
	p := goal.Analyze(memory.Task{Goal: "Call Ida", Template: "call", Family: "phone"}, uses("=Ida"))
	for _, tt := range []struct {
		task   memory.Task
		want   memory.Relation
		params []memory.Parameter
	}{
		{memory.Task{Goal: "Call Max Berg Jr", Template: "call"}, memory.SameTemplate, []memory.Parameter{{Old: "Ida", New: "Max Berg Jr"}}},
		{memory.Task{Goal: "Call Max", Template: "redial", Family: "phone"}, memory.SameFamily, nil},
		{memory.Task{Goal: "Call Max", Template: "redial"}, memory.SameApp, nil},
	} {
		b := p.Bind(tt.task, published)
		if b.Relation != tt.want || !cmp.Equal(b.Parameters, tt.params) {
			t.Errorf("%+v: got %s %v, want %s %v", tt.task, b.Relation, b.Parameters, tt.want, tt.params)
		}
	}
}

func TestAWordDiffBorrowsOnlyStepsWithoutWordsOfTheOldGoal(t *testing.T) {
	run := uses("Menu > Plans > =Plans")
	b := goal.Analyze(memory.Task{Goal: "Delete the note Plans"}, run).Bind(memory.Task{Goal: "How many words has Plans got in all?"}, published)
	if got, want := replayed(b, run), "Menu > ? > ?"; b.Relation != memory.SameApp || got != want {
		t.Errorf("got %s %q, want another task and %q", b.Relation, got, want)
	}
}
