package agent

import (
	"context"
	"time"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// sight is the screen with every secret hidden. Nothing else of a screen goes
// to the service or the policy.
type sight struct {
	memory.Observation
	screen *screen.Screen
	at     time.Time
	// withheld says that a screenshot could show a secret.
	withheld bool
	// pictured says that a screenshot has been asked for, and policyLooked that
	// the policy asked.
	pictured, policyLooked bool
}

func (r *run) observe(ctx context.Context) error {
	view, err := r.Phone.Observe(ctx)
	if err != nil {
		return deviceError(err)
	}
	s := &sight{
		Observation: memory.Observation{XML: r.vault.HideXML(view.XML), Activity: view.Activity, AppVersion: view.AppVersion},
		screen:      view.Screen,
		at:          time.Now(),
		// Just after typing, the keyboard may show what the tree does not.
		withheld: r.typedSecret,
	}
	if s.XML != view.XML {
		s.withheld = true
		if s.screen, err = screen.Parse(s.XML); err != nil {
			return deviceError(err)
		}
	}
	r.sight = s
	return nil
}

// screenshot takes at most one picture of the current screen.
func (r *run) screenshot(ctx context.Context) ([]byte, error) {
	s := r.sight
	if s.withheld || s.pictured {
		return s.Screenshot, nil
	}
	s.pictured = true
	picture, err := r.Phone.Screenshot(ctx)
	if err != nil {
		return nil, deviceError(err)
	}
	if len(picture) <= memory.MaxScreenshotBytes {
		s.Screenshot = picture
	}
	return s.Screenshot, nil
}
