package agent

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// consent gets leave for a step that pays, sends or the like, and records it
// under the job's key before it can happen.
func (r *run) consent(ctx context.Context, step *Step) error {
	unasked := slices.DeleteFunc(slices.Clone(step.Confirmation), r.allows)
	if len(unasked) > 0 {
		if r.Confirm == nil {
			return &stop{NeedsConfirmation, fmt.Errorf("step %d (%s) needs confirmation: run in a terminal, or pass --allow %s",
				step.Number, step.Summary, strings.Join(unasked, ","))}
		}
		agreed, err := r.Confirm(ctx, *step)
		if err != nil {
			return &stop{NeedsConfirmation, fmt.Errorf("confirm step %d: %w", step.Number, err)}
		}
		if !agreed {
			return &stop{NeedsConfirmation, fmt.Errorf("step %d (%s) was declined", step.Number, step.Summary)}
		}
		// A person may take minutes, and agreed to this target on this screen.
		shown := r.sight.screen
		if err := r.observe(ctx); err != nil {
			return err
		}
		was, is := shown.Target(step.Action), r.sight.screen.Target(step.Action)
		if shown.Traits().Wording != r.sight.screen.Traits().Wording || (was == nil) != (is == nil) || was != nil && was.Label != is.Label {
			step.Skipped = "the screen changed while it waited for confirmation"
			return nil
		}
	}
	return r.memory.claim(ctx, *step)
}

func (r *run) allows(kind string) bool {
	return slices.Contains(r.Allow, kind) || slices.Contains(r.Allow, AllowAll)
}
