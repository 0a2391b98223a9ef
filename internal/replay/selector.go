package replay

import (
	"slices"

	"github.com/waymark/waymark/internal/screen"
)

// thresholds are the paper's bounds on two screens' likeness (Appendix B).
type thresholds struct{ cosine, structural float64 }

var (
	loose  = thresholds{cosine: 0.60, structural: 0.70}
	strict = thresholds{cosine: 0.65, structural: 0.80}
)

const (
	// fuzzyEnough is the text ratio that makes a match by itself.
	fuzzyEnough = 80
	// fuzzyLength bounds the text compared, as the ratio takes quadratic time.
	fuzzyLength = 8000
	// maxOptions is the paper's K.
	maxOptions = 8
)

// alike is the paper's screen match: cosine and structure together, or the
// fuzzy text ratio alone.
func (t *turn) alike(recorded *screen.Screen, least thresholds) bool {
	if recorded.Traits().Blank || t.Screen.Traits().Blank {
		return false
	}
	if screen.Structural(recorded, t.Screen) >= least.structural && t.cosine(recorded) >= least.cosine {
		return true
	}
	was, is := recorded.Text(), t.Screen.Text()
	return was != "" && screen.Ratio(screen.Clip(was, fuzzyLength), screen.Clip(is, fuzzyLength)) >= fuzzyEnough
}

func (t *turn) cosine(recorded *screen.Screen) float64 {
	if t.Vector != nil {
		if a, b := t.Vector(recorded), t.Vector(t.Screen); a != nil && b != nil {
			return screen.Cosine(a, b)
		}
	}
	return screen.Cosine(recorded.Ngrams(), t.Screen.Ngrams())
}

// candidate is a step that the selector may choose.
type candidate struct {
	lane *lane
	step int
}

// choose puts candidates to the selector and, once it has chosen, restores the
// position there and grounds the step.
func (t *turn) choose(candidates []candidate, fallback Decision, ground func(candidate) *proposal) Decision {
	candidates = distinct(candidates)
	if len(candidates) == 0 {
		return fallback
	}
	if t.Choice == nil {
		for _, c := range candidates {
			s := c.lane.step(c.step)
			texts := s.Screen.Texts()
			fallback.Options = append(fallback.Options, Option{
				Source: Source{RunID: c.lane.RunID, Step: s.N}, Relation: c.lane.Binding.Relation, Goal: c.lane.Goal,
				Summary: s.Summary(), Texts: texts[:min(len(texts), 6)],
			})
		}
		return fallback
	}
	if *t.Choice < 0 || *t.Choice >= len(candidates) {
		fallback.Reason = because(SelectorRejected, "the selector took none of %d recorded steps", len(candidates))
		return fallback
	}
	c := candidates[*t.Choice]
	c.resume()
	p := t.unrepeated(ground(c))
	if p.reason.Code == ScreenMatched {
		p.reason = because(Selected, "the selector chose step %d of the record", p.source.Step)
	}
	return t.answer(p)
}

// resume puts the position at the candidate, taking all before it as done.
func (c candidate) resume() {
	l := c.lane
	l.Done = l.Done[:0]
	for i := range c.step {
		l.Done = append(l.Done, i)
	}
	l.Next, l.Following, l.At = c.step, true, &c.step
}

// distinct keeps each action at a given step once, and at most K.
func distinct(candidates []candidate) []candidate {
	var kept []candidate
	for _, c := range candidates {
		if len(kept) < maxOptions && !slices.ContainsFunc(kept, func(k candidate) bool {
			return k.step == c.step && k.lane.step(k.step).Summary() == c.lane.step(c.step).Summary()
		}) {
			kept = append(kept, c)
		}
	}
	return kept
}
