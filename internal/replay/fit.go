package replay

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/screen"
)

// Bounds on Fit. Two screens of one page score above 0.7 even when their lists
// hold other data; two pages of one app seldom reach 0.5.
const (
	// followFit is enough where the record says that this screen comes next,
	// since the target must still be found on it.
	followFit = 0.45
	// blindFit is asked there of a step that has no target to vouch for it.
	blindFit = 0.6
	// joinFit is enough to take up a record at a step that was not expected.
	joinFit = 0.7
	// samePageFit leaves room for little more than live text.
	samePageFit = 0.9
)

// Fit says how surely two screens show the same page, from 0 to 1. No single
// signal survives an update, so it joins widgets, their nesting, and text.
func Fit(recorded, current *screen.Screen) float64 { return fit(recorded, current, nil) }

func fit(recorded, current *screen.Screen, values swaps) float64 {
	was, is := recorded.Traits(), current.Traits()
	// A page may have no text and no control, but then it has a frame of its own.
	const distinctive = 8
	empty := was.Blank != is.Blank || is.Blank && (len(is.Widgets) < distinctive || !slices.Equal(was.Widgets, is.Widgets))
	if empty || recorded.Package != current.Package && recorded.Package != "" && current.Package != "" {
		return 0
	}
	// Nesting alone is much alike across an app, so it counts for less.
	structure := max(dice(was.Widgets, is.Widgets), dice(was.Shapes, is.Shapes)-0.15)
	if len(was.Phrases)+len(is.Phrases) == 0 {
		return structure
	}
	// A page rebuilt from other widgets is still known by its words, the surer the more it has.
	text := sharedText(was, is, values)
	fit := max(0.4*structure+0.6*text, text*min(0.85, 0.65+0.04*float64(len(was.Phrases))))
	// A list with other rows in other widgets has only its heading left.
	if was.Title != "" && was.Title == is.Title && (was.Dialog < 0) == (is.Dialog < 0) {
		return max(fit, followFit)
	}
	return fit
}

func dice(a, b screen.Set) float64 { return share(2*a.Shared(b), len(a)+len(b)) }

func share(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// sharedText is the share of both screens' texts that the other has too. The
// frame around the lists counts on its own as well, since rows are data.
func sharedText(was, is *screen.Traits, values swaps) float64 {
	var all, allShared, frame, frameShared int
	count := func(p *screen.Phrase, shared bool) {
		all++
		if shared {
			allShared++
		}
		if !p.Listed {
			frame++
			if shared {
				frameShared++
			}
		}
	}
	renamed := map[uint64]bool{}
	for i := range was.Phrases {
		p := &was.Phrases[i]
		shared := is.Said.Has(p.Key)
		if text := values.apply(p.Folded); text != p.Folded {
			key := screen.PhraseKey(text)
			renamed[key], shared = true, shared || is.Said.Has(key)
		}
		count(p, shared)
	}
	for i := range is.Phrases {
		p := &is.Phrases[i]
		count(p, was.Said.Has(p.Key) || renamed[p.Key])
	}
	overall := share(allShared, all)
	if frame < 4 {
		return overall
	}
	return max(overall, (overall+share(frameShared, frame))/2)
}

// swap is an old value and the new one, both folded.
type swap struct{ old, new string }

// swaps rewrite what a recorded screen said into what this one should say.
type swaps []swap

func (s swaps) with(old, replacement string) swaps {
	if old, replacement = screen.Fold(old), screen.Fold(replacement); old != "" && old != replacement {
		return append(s, swap{old, replacement})
	}
	return s
}

// apply replaces each old value that stands in folded text, in one pass.
func (s swaps) apply(text string) string {
	var out strings.Builder
	for {
		first, at := -1, len(text)
		for i := range s {
			if j := wordIndex(text, s[i].old); j >= 0 && (j < at || j == at && len(s[i].old) > len(s[first].old)) {
				first, at = i, j
			}
		}
		if first < 0 && out.Len() == 0 {
			return text
		}
		out.WriteString(text[:at])
		if first < 0 {
			return out.String()
		}
		out.WriteString(s[first].new)
		text = text[at+len(s[first].old):]
	}
}
