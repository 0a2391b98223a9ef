package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/simphone"
	"github.com/waymark/waymark/internal/simphone/scripted"
	"github.com/waymark/waymark/internal/simphone/tasks"
)

// DemoSpace is the space that Demo empties and then fills.
const DemoSpace = "waymark-demo"

// scene is one task of the demo. Its title says what is tried, never how it ends.
type scene struct {
	title, template string
	seed            uint64
	version         int
}

var scenes = []scene{
	{"A new task", "contacts.add", 1, 1},
	{"The same task with other values", "contacts.add", 2, 1},
	{"Again, after an update of the apps", "contacts.add", 3, 2},
	{"An unrelated task", "settings.wifi", 1, 1},
	{"A new task across two apps", "cross.place_to_event", 1, 1},
	{"Across two apps, with other values", "cross.place_to_event", 2, 1},
}

// Demo plays a few tasks from an empty memory, and tells w of each step as it is
// decided. It leaves what was learned in DemoSpace, and fails if a task does.
func Demo(ctx context.Context, client *api.Client, w io.Writer) ([]Episode, error) {
	if err := client.DeleteSpace(ctx, DemoSpace); err != nil {
		return nil, fmt.Errorf("empty the space %s: %w", DemoSpace, err)
	}
	fmt.Fprintln(w, "The agent, the service and Neo4j are real. The phone is simulated, and scripts stand in")
	fmt.Fprintln(w, "for the models: each call below would be a model call with a real phone.")
	var episodes []Episode
	for i, s := range scenes {
		task := tasks.Must(s.template).New(s.seed)
		fmt.Fprintf(w, "\n%d. %s\n   %s\n", i+1, s.title, task.Goal)
		e, err := Play(ctx, Attempt{
			Task: task, Phone: simphone.Options{Version: s.version}, Policy: scripted.Policy{},
			Client: client, Space: DemoSpace, Profile: "default", Learn: true, Screenshots: true,
			OnStep: func(s Step) { fmt.Fprintf(w, "     %-8s  %-44s  %s\n", s.Route, s.Summary, s.ReasonCode) },
		})
		if err != nil {
			return episodes, err
		}
		fmt.Fprintf(w, "   The phone's verdict: %s\n", e.verdict())
		episodes = append(episodes, e)
	}
	return episodes, writeDemoSummary(w, episodes)
}

func writeDemoSummary(w io.Writer, episodes []Episode) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\ntask\treplay\treground\tfallback\tpolicy calls saved\tservice's model calls\tverdict")
	var all Row
	for i, e := range episodes {
		var row Row
		row.add(e)
		all.add(e)
		fmt.Fprintf(table, "%d. %s\t%d\t%d\t%d\t%d of %d\t%d\t%s\n", i+1, scenes[i].title,
			row.Replayed, row.Regrounded, row.Fallbacks, row.Steps-row.PolicyCalls, row.Steps, row.ModelCalls, e.verdict())
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintf(w, "\nMemory saved %d of %d policy calls.\n", all.Steps-all.PolicyCalls, all.Steps)
	if all.Successes < all.Episodes {
		return errors.New("a task of the demo failed")
	}
	return nil
}
