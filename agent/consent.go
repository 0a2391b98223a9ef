package agent

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// staleAfter is the age at which a screen is read again before a step is done
// on it. Another look costs about 2 s, which a quick decision is spared.
var staleAfter = 5 * time.Second

const skippedChanged = "the screen changed before it could be done"

// clear gets leave for a step that pays, sends or the like, marks a step as
// skipped if its screen has gone, and records a risky one under the job's key
// before it can happen.
func (r *run) clear(ctx context.Context, step *Step) error {
	asked, err := r.consent(ctx, *step)
	if err != nil {
		return err
	}
	risky := len(step.Confirmation) > 0
	if asked || (risky || onElement(step.Action) || step.Action.Point != nil) && time.Since(r.sight.at) > staleAfter {
		shown := r.sight.screen
		if err := r.observe(ctx); err != nil {
			return err
		}
		if !stillFits(step.Action, shown, r.sight.screen, risky) {
			step.Skipped = skippedChanged
			return nil
		}
	}
	if !risky {
		return nil
	}
	return r.memory.claim(ctx, *step)
}

// consent ends the run unless the step may go ahead, and says whether a person was asked.
func (r *run) consent(ctx context.Context, step Step) (asked bool, err error) {
	unasked := slices.DeleteFunc(slices.Clone(step.Confirmation), r.allows)
	if len(unasked) == 0 {
		return false, nil
	}
	if r.Confirm == nil {
		return false, &stop{NeedsConfirmation, fmt.Errorf("step %d (%s) needs confirmation: run in a terminal, or pass --allow %s",
			step.Number, step.Summary, strings.Join(unasked, ","))}
	}
	agreed, err := r.Confirm(ctx, step)
	if err != nil {
		return true, &stop{NeedsConfirmation, fmt.Errorf("confirm step %d: %w", step.Number, err)}
	}
	if !agreed {
		return true, &stop{NeedsConfirmation, fmt.Errorf("step %d (%s) was declined", step.Number, step.Summary)}
	}
	return true, nil
}

func (r *run) allows(kind string) bool {
	return slices.Contains(r.Allow, kind) || slices.Contains(r.Allow, AllowAll)
}

// clock matches a time of day or a countdown, which changes by itself.
var clock = regexp.MustCompile(`\d{1,2}(:\d\d)+`)

// stillFits reports whether an action decided on one screen has the same target
// on a later one. A risky action also needs every other text and state as they
// were: the amount and the payee are seldom on the button.
func stillFits(a Action, was, is *screen.Screen, risky bool) bool {
	read := func(s *screen.Screen) string {
		text := s.Package + "\n"
		target := s.Target(a)
		if a.Type == memory.KeyboardEnter {
			target = s.FieldAt(nil)
		}
		if target != nil {
			text += target.Describe() + "\n"
		}
		if risky {
			text += s.Compact()
		}
		return clock.ReplaceAllString(text, "")
	}
	return read(was) == read(is)
}
