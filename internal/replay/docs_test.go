package replay_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/waymark/waymark/internal/replay"
)

// matches gives the first group of each match in the files, sorted.
func matches(t *testing.T, pattern string, globs ...string) []string {
	var found []string
	for _, glob := range globs {
		paths, _ := filepath.Glob(glob) // the patterns are well formed
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range regexp.MustCompile(pattern).FindAllSubmatch(data, -1) {
				found = append(found, string(m[1]))
			}
		}
	}
	slices.Sort(found)
	return found
}

func TestTheDocsListEveryReasonAndProfile(t *testing.T) {
	want := slices.Concat(
		replay.ProfileNames(),
		matches(t, `Code = "(\w+)"`, "reason.go"),
		matches(t, `(?:replay\.Code|\breason[A-Z]\w*) += "(\w+)"`, "../episode/*.go", "../advance/*.go", "../operator/*.go", "../../agent/*.go"),
	)
	listed := matches(t, "(?m)^\\| `([\\w-]+)` \\|", "../../docs/decisions.md")
	for _, name := range want {
		if !slices.Contains(listed, name) {
			t.Errorf("docs/decisions.md has no row for %s", name)
		}
	}
	for _, name := range listed {
		if !slices.Contains(want, name) && !slices.Contains([]string{"replay", "reground", "fallback"}, name) {
			t.Errorf("docs/decisions.md has a row for %s, which the source does not have", name)
		}
	}
}
