package goal

import (
	"slices"
	"strings"
)

// explainTyped finds typed text in the goal, the longest first, so that a short
// text is not taken for a piece of a long one. Dates and bare numbers wait:
// they may be spelled otherwise, or be fields of a date.
func (p *Pattern) explainTyped() {
	for _, r := range p.longestFirst(Typed) {
		if !r.temporal() && !r.bareNumber() {
			p.claimTyped(r)
		}
	}
}

func (p *Pattern) longestFirst(kinds ...UseKind) []*reading {
	var rs []*reading
	for _, r := range p.readings {
		if r.open() && slices.Contains(kinds, r.Kind) && (r.Kind == Typed || len(r.Text) <= maxLabelBytes) {
			rs = append(rs, r)
		}
	}
	slices.SortStableFunc(rs, func(a, b *reading) int { return len(b.text.flat) - len(a.text.flat) })
	return rs
}

// bareNumber reports whether the text is a few digits and nothing else.
func (r *reading) bareNumber() bool {
	return len(r.text.toks) == 1 && r.text.toks[0].class == digits && len(r.text.flat) <= len("2026")
}

func (p *Pattern) claimTyped(r *reading) {
	core := r.core()
	var at span
	var sources []source
	for _, place := range p.bestPlaces(r, p.goal.find(r.text, core)) {
		inUse, inGoal := p.withEdges(r, core, place)
		s := p.slotAt(inGoal)
		if s == nil || len(sources) > 0 && inUse != at {
			continue
		}
		src := source{slot: s}
		if r.text.numeric(core) && r.text.count(core, mark) == 0 && len(r.text.words(core)) == 1 && core.len() < place.len() {
			src.form = bareDigit
		} else if !r.text.numeric(core) && !spelledAlike(r.text.in(core), p.goal.in(place)) {
			src.form = dependent // "mcdonald's" for "Mc'Donalds" is the run's own wording
		}
		at, sources, s.verbatim = inUse, append(sources, src), s.verbatim || src.form != dependent
	}
	r.add(at, sources...)
}

// spelledAlike reports whether two texts have the same words and punctuation.
func spelledAlike(a, b []token) bool {
	return slices.EqualFunc(a, b, func(x, y token) bool { return x.norm == y.norm })
}

// bestPlaces keeps the likeliest of the free places where a text stands: those
// that are whole words, are not the goal's verb, and have the text's own case.
func (p *Pattern) bestPlaces(r *reading, places []span) []span {
	places = slices.DeleteFunc(places, func(at span) bool {
		inUse, inGoal := p.withEdges(r, r.core(), at)
		return !p.free(inGoal) || inUse.len() == 0
	})
	for _, better := range []func(span) bool{
		p.goal.apart,
		func(at span) bool { return spelledAlike(r.text.in(r.core()), p.goal.in(at)) },
		func(at span) bool { return !p.goal.opensClause(at.from) || !p.goal.verbAt(at.from) },
		func(at span) bool { return strings.Contains(r.Text, p.goal.raw(at)) },
	} {
		places = prefer(places, better)
	}
	return places
}

// prefer keeps the items that pass, unless none does.
func prefer[T any](items []T, pass func(T) bool) []T {
	if !slices.ContainsFunc(items, pass) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !pass(item) })
}

// withEdges widens a match over the punctuation that both texts have around it,
// such as the full stop of a message.
func (p *Pattern) withEdges(r *reading, inUse, inGoal span) (span, span) {
	shared := func(u, g int) bool {
		return 0 <= u && u < len(r.text.toks) && r.text.toks[u].class == mark && !r.text.toks[u].is("\n") &&
			r.text.toks[u].norm == p.goal.tok(g).norm
	}
	for shared(inUse.from-1, inGoal.from-1) {
		inUse.from, inGoal.from = inUse.from-1, inGoal.from-1
	}
	for shared(inUse.to, inGoal.to) {
		inUse.to, inGoal.to = inUse.to+1, inGoal.to+1
	}
	return inUse, inGoal
}

// position is where in the goal a source stands.
func (s source) position() int {
	if s.form == onePart {
		if at, ok := s.slot.moment.part(s.role); ok {
			return at.from
		}
		if s.role == minute {
			return s.slot.to - 1
		}
	}
	return s.slot.from
}

// untangle tells apart the values that read alike, as in "0 hours, 0 minutes":
// by the field's label, by order, or by which one the goal marks as a value.
func (p *Pattern) untangle() {
	groups := map[string][]*reading{}
	var order []string
	for _, r := range p.readings {
		if len(r.edits) == 1 && len(r.edits[0].sources) > 1 && r.edits[0].sources[0].enters() {
			key := string(r.Kind) + r.text.flatOf(r.edits[0].span)
			if groups[key] == nil {
				order = append(order, key)
			}
			groups[key] = append(groups[key], r)
		}
	}
	inOrder := p.typedInOrder()
	for _, key := range order {
		group := groups[key]
		for i, r := range group {
			e := &r.edits[0]
			slices.SortStableFunc(e.sources, func(a, b source) int { return a.position() - b.position() })
			e.even = len(group) >= len(e.sources)
			if labelled := p.byContext(r, e.sources); len(labelled) == 1 {
				e.sources = labelled
			} else if len(group) == len(e.sources) && (r.Kind == Typed && inOrder || oneClock(e.sources)) {
				e.sources = e.sources[i : i+1]
			} else if r.Kind == Typed && !e.even {
				e.sources = prefer(e.sources, func(s source) bool {
					return p.goal.enclosed(s.slot.span) || p.goal.introduced(s.slot.from, namers) && !p.goal.tok(s.slot.from-1).is("to")
				})
			}
		}
	}
}

// oneClock reports whether sources are the hour and minute of one time, which
// every dial asks for in that order.
func oneClock(sources []source) bool {
	return len(sources) == 2 && sources[0].slot == sources[1].slot && sources[1].role == minute
}

// typedInOrder reports whether the run typed its plain values in the goal's order.
func (p *Pattern) typedInOrder() bool {
	last := -1
	for _, r := range p.readings {
		if r.Kind == Typed && len(r.edits) == 1 && len(r.edits[0].sources) == 1 && r.edits[0].sources[0].enters() {
			at := r.edits[0].sources[0].position()
			if at < last {
				return false
			}
			last = at
		}
	}
	return true
}

// byContext keeps the sources that the goal names most like the field's label.
func (p *Pattern) byContext(r *reading, sources []source) []source {
	stem := func(t token) string { return strings.TrimSuffix(t.norm, "s") }
	label := map[string]bool{}
	for _, t := range r.label().toks {
		label[stem(t)] = t.class == letters || t.class == han
	}
	var best []source
	most := 1
	for _, src := range sources {
		named := 0
		// A value's name stands before it ("Last name: Li") or is its unit ("5 minutes").
		const reach = 4
		for i := src.slot.from - 1; i >= max(0, src.slot.from-reach) && !p.goal.toks[i].is(",", ".", ";", "and"); i-- {
			if label[stem(p.goal.toks[i])] && p.goal.tok(i-1).class != digits {
				named++
			}
		}
		if label[stem(p.goal.tok(src.slot.to))] {
			named++
		}
		if named > most {
			best, most = nil, named
		}
		if named == most {
			best = append(best, src)
		}
	}
	return best
}
