package table

import (
	"strings"
	"testing"

	"github.com/waymark/waymark/api"
)

func TestFormats(t *testing.T) {
	for _, tt := range []struct {
		name, format string
		table        api.Table
		want         string
	}{
		{
			"columns line up around wide characters", "table",
			api.Table{Columns: []string{"name", "n"}, Rows: []api.Row{{"联系人", int64(9007199254740993)}, {"Zoë", 0.5}, {nil, []any{"a<b"}}}},
			"name    n\n联系人  9007199254740993\nZoë     0.5\n        [\"a<b\"]\n",
		},
		{
			"screen text cannot command the terminal", "table",
			api.Table{Columns: []string{"text"}, Rows: []api.Row{{"a\x1b[2J\nb\u202e\u009b"}}},
			"text\n" + `a\x1b[2J\nb\u202e\u009b` + "\n",
		},
		{
			"a formula stays text, and a number a number", "csv",
			api.Table{Columns: []string{"=a", "n"}, Rows: []api.Row{
				{"=1+1", int64(-5)}, {"+1 555 0100", -0.5}, {" @SUM(A1)", nil}, {"＝1", true}, {"\tx", "-"}, {"a=b, \"c\"\nd", ""},
			}},
			"'=a,n\n'=1+1,-5\n'+1 555 0100,-0.5\n' @SUM(A1),\n'＝1,true\n'\tx,'-\n\"a=b, \"\"c\"\"\nd\",\n",
		},
		{
			"JSON changes nothing", "json",
			api.Table{Columns: []string{"a"}, Rows: []api.Row{{"=<b>"}, {nil}}},
			`{"columns":["a"],"rows":[["=<b>"],[null]]}` + "\n",
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var got strings.Builder
			if err := Formats[tt.format](&got, &tt.table); err != nil || got.String() != tt.want {
				t.Errorf("got %q, %v\nwant %q", got.String(), err, tt.want)
			}
		})
	}
}
