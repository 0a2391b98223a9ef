package goal_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
)

// Keys are stored, so these forms must not change.
func TestKey(t *testing.T) {
	for in, want := range map[string]string{
		"  Call   Ida. ":       "call ida",
		"Ｃａｌｌ\u3000“Ida”！":     "call ida",
		"Don’t call Ida,Max":   "don't call ida, max",
		"Pay 1,250.50 $\r\n":   "pay 1,250.50 $",
		"打开 Wi-Fi ，然后返回。":      "打开wi-fi,然后返回",
		"Type {{secret:Pin}}.": "type {{secret:Pin}}",
	} {
		if got := goal.Key(in); got != want {
			t.Errorf("Key(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestTermsHoldNoQuerySyntax(t *testing.T) {
	got := goal.Terms(`Find "MP3" OR *:* {{secret:PIN}} 你好 Zoë\`)
	if want := []string{"find", "mp3", "or", "你", "好", "zoë"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if n := len(goal.Terms(strings.Repeat("word ", 3000))); n != 256 {
		t.Errorf("got %d terms of a long text, want 256", n)
	}
}

func TestRunsOfOneTemplateShareAMask(t *testing.T) {
	for _, tt := range []struct{ goal, run, want string }{
		{"Rename 'Plans' to Ideas.", "Plans > =Ideas", "rename {} to {}"},
		{"Please, rename Old list to “New list”, thanks", "Old list > =New list", "rename {} to {}"},
		{"Turn wifi off", "-Wi-Fi", "turn {} {}"},
		{"请在地图里搜索药店", "=药店", "在地图里搜索{}"},
	} {
		if got := goal.Analyze(memory.Task{Goal: tt.goal}, uses(tt.run)).Masked(); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.goal, got, tt.want)
		}
	}
}

func TestTheMoreSpecificRecordScoresHigher(t *testing.T) {
	task := memory.Task{Goal: "Search for red socks and open the first hit"}
	last := 1.1
	for _, r := range []struct{ goal, run string }{
		{"Search for red socks and open the first hit", "=red socks"},
		{"Search for red hats and open the first hit", "=hats"},
		{"Search for tea and open the first hit", "=tea"},
		{"Search for tea", "=tea"},
		{"Open the first hit for socks", "=socks"},
		{"Call Ida", "Ida"},
	} {
		score := goal.Analyze(memory.Task{Goal: r.goal}, uses(r.run)).Bind(task, goal.Options{}).Score
		if score >= last {
			t.Errorf("%s scores %.3f, and the closer record before it %.3f", r.goal, score, last)
		}
		last = score
	}
}
