package goal

import "slices"

// explainSwitches ties each switch to the word that asked for its state.
func (p *Pattern) explainSwitches() {
	switches := map[int]bool{}
	for _, r := range p.readings {
		if r.Kind == Switched {
			switches[r.Step] = true
		}
	}
	if len(switches) == 0 {
		return
	}
	var words []span
	for i := 0; i < len(p.goal.toks) && len(words) < maxSlots; i += p.goal.notes[i].width {
		n := p.goal.notes[i]
		if at := (span{i, i + n.width}); n.state != 0 && n.soft == hard && p.free(at) {
			words = append(words, at)
		}
	}
	states := map[int]*slot{}
	for _, r := range p.readings {
		if r.Kind != Switched || states[r.Step] != nil {
			continue
		}
		if at, ok := p.stateFor(r, words, len(switches) == 1); ok {
			if s := p.slotAt(at); s != nil {
				s.state, states[r.Step] = true, s
			}
		}
	}
	for _, r := range p.readings {
		if r.Kind == Switched {
			r.state = states[r.Step]
		}
	}
}

// stateFor picks the word of a switch: the one in the clause that names it or,
// for the only switch of a run, the only one that can mean nothing but a state.
func (p *Pattern) stateFor(r *reading, words []span, only bool) (span, bool) {
	agrees := func(at span) bool { return (p.goal.notes[at.from].state > 0) == r.On }
	for _, label := range []*text{r.text, r.label()} {
		for _, place := range p.goal.find(label, label.all()) {
			clause := p.goal.clauseOf(place.from)
			inside := slices.DeleteFunc(slices.Clone(words), func(at span) bool { return !clause.holds(at) || at.overlaps(place) })
			inside = prefer(inside, p.goal.meansState)
			if len(inside) == 1 {
				return inside[0], agrees(inside[0])
			}
		}
	}
	words = prefer(words, p.goal.meansState)
	if only && len(words) == 1 && (p.goal.meansState(words[0]) || p.goal.clauseOf(words[0].from).holds(p.goal.core(p.goal.all()))) {
		return words[0], agrees(words[0])
	}
	return span{}, false
}

// meansState is false of "open" and "close", which are said of pages too.
func (s *sentence) meansState(at span) bool {
	return s.notes[at.from].sense != "open" && s.notes[at.from].sense != "close"
}

// clauseOf gives the clause around token i.
func (s *sentence) clauseOf(i int) span {
	edge := func(j int) bool { return s.toks[j].stop() || s.toks[j].is(",") || s.notes[j].soft == link }
	c := span{i, i}
	for c.from > 0 && !edge(c.from-1) {
		c.from--
	}
	for c.to < len(s.toks) && !edge(c.to) {
		c.to++
	}
	return c
}

// stateWord gives the word that says on or off for the phrase at token i.
func (s *sentence) stateWord(i int) span {
	n := s.notes[i]
	if s.toks[i].class == han {
		return span{i, i + n.width}
	}
	for j := i + 1; j < len(s.toks) && !s.toks[j].pause(); j++ {
		if s.notes[j].soft == particle && s.notes[j].pair == i {
			return span{j, j + 1}
		}
	}
	return span{i + n.width - 1, i + n.width}
}

// explainLabels finds the tapped labels that stand whole in the goal.
func (p *Pattern) explainLabels() {
	for _, r := range p.longestFirst(Tapped, Switched, Opened) {
		if !r.temporal() && !r.bareNumber() {
			p.claimLabel(r, r.core())
		}
	}
}

// claimLabel makes a value of each place where a span of a label stands.
func (p *Pattern) claimLabel(r *reading, core span) {
	var at span
	var sources []source
	for _, place := range p.goal.find(r.text, core) {
		if !p.goal.apart(place) || !p.goal.nameable(place, r.Kind) || p.goal.cutsMoment(place) {
			continue
		}
		if !p.free(place) {
			p.widen(place)
			continue
		}
		inUse, inGoal := core, place
		if r.text.tok(core.to).is(")") {
			inUse, inGoal = p.withEdges(r, core, place)
		}
		if s := p.slotAt(inGoal); s != nil && !s.state && (len(sources) == 0 || inUse == at) {
			at, sources, s.verbatim = inUse, append(sources, source{slot: s}), true
		}
	}
	r.add(at, sources...)
}

// widen makes values of the words that a label adds to a value inside it, as
// when a run typed "Amir" and tapped "Amir Muller".
func (p *Pattern) widen(label span) {
	inner := span{label.to, label.from}
	for _, s := range p.slots {
		if s.overlaps(label) {
			if !label.holds(s.span) || s.state {
				return
			}
			inner = span{min(inner.from, s.from), max(inner.to, s.to)}
		}
	}
	for _, rest := range []span{{label.from, inner.from}, {inner.to, label.to}} {
		if rest = p.goal.core(rest); rest.len() > 0 && p.goal.apart(rest) && p.goal.nameable(rest, Tapped) {
			p.slotAt(rest)
		}
	}
}

// nameable reports whether a label's place in the goal names a thing. A label
// that shares the goal's verb is the task itself, and no value.
func (s *sentence) nameable(at span, kind UseKind) bool {
	if s.notes[at.from].quoted {
		return true
	}
	first, clause := s.toks[at.from], s.clauseOf(at.from)
	verb := verbs.span(s.toks, at.from)
	if kind == Opened {
		return !s.opensClause(at.from) || verb == 0
	}
	switch {
	case verb > 0 && (verb == at.len() || first.class == han || s.opensClause(at.from)):
		return false
	case first.class == han && s.core(clause) == at:
		return true // an option on its own: "…，大份"
	case first.class == han:
		return at.len() > 1 && !s.opensClause(at.from)
	case s.opensSentence(at.from) || s.opensClause(at.from) && s.verbAt(at.from):
		return false
	case s.notes[at.from].soft == particle:
		return false
	case s.introduced(at.from, namers) && s.endsPhrase(at.to):
		return true // "set it to Off"
	}
	for i := at.from; i < at.to; i++ {
		if s.notes[i].soft == hard && !functional(s.toks, i) && !s.toks[i].is("off") {
			return true
		}
	}
	return false
}

// explainInsides finds values inside longer texts: "Folder Trips", "Paris, France".
func (p *Pattern) explainInsides() {
	labels := p.longestFirst(Tapped, Switched, Opened)
	for _, r := range labels {
		if r.open() && !r.temporal() && !r.bareNumber() {
			p.claimNames(r)
		}
	}
	slots := slices.Clone(p.slots)
	slices.SortStableFunc(slots, func(a, b *slot) int { return b.len() - a.len() })
	entered := p.firstSteps()
	for _, r := range p.readings {
		if len(r.edits) == 1 && r.edits[0].holds(r.core()) || r.bareNumber() {
			continue
		}
		for _, s := range slots {
			first, ok := entered[s]
			// Before it is entered, a number or a typed word on the screen is there by chance.
			early := ok && first.Step > r.Step && (p.goal.numeric(s.span) || first.Kind == Typed && r.Kind != Typed && !p.goal.proper(s.from))
			if s.state || s.moment != nil && !s.verbatim || early {
				continue
			}
			p.findInside(r, s)
		}
		if r.Kind == Typed && !r.madeOfValues() {
			// Text that the run composed around a value is not ours to rewrite.
			for i := range r.edits {
				for j := range r.edits[i].sources {
					r.edits[i].sources[j].form = dependent
				}
			}
		}
		if r.open() {
			p.findAround(r, entered)
		}
	}
}

// firstSteps gives the first reading that enters each value.
func (p *Pattern) firstSteps() map[*slot]*reading {
	first := map[*slot]*reading{}
	for _, r := range p.readings {
		for _, e := range r.edits {
			for _, src := range e.sources {
				if first[src.slot] == nil {
					first[src.slot] = r
				}
			}
		}
	}
	return first
}

func (p *Pattern) findInside(r *reading, s *slot) {
	core := p.goal.core(s.span)
	for _, place := range r.text.find(p.goal.text, core) {
		src := source{slot: s}
		if !r.text.apart(place) && p.goal.numeric(core) {
			if !r.text.tok(place.to).is(".") || r.text.tok(place.to+1).norm != "00" || r.text.attached(place.from, -1) {
				continue
			}
			src.form = dependent // 25 in "Pay $25.00"
		}
		if r.commands(place) {
			continue
		}
		if i := slices.IndexFunc(r.edits, func(e edit) bool { return e.span == place }); i >= 0 {
			if !slices.ContainsFunc(r.edits[i].sources, func(o source) bool { return o.slot == s }) {
				r.edits[i].sources = append(r.edits[i].sources, src)
			}
			continue
		}
		r.add(place, src)
	}
}

// commands reports whether a span is the verb that a label begins with. A note
// titled "Save" does not rename the button "Save note".
func (r *reading) commands(at span) bool {
	return r.Kind != Typed && at.from == r.core().from && verbs.span(r.text.toks, at.from) == at.len()
}

// madeOfValues reports whether the edits leave only punctuation.
func (r *reading) madeOfValues() bool {
	left := len(r.text.flat)
	for _, e := range r.edits {
		left -= len(r.text.flatOf(e.span))
	}
	return left == 0
}

// findAround explains a text that is one word of a value: "Amir" of "Amir Muller".
func (p *Pattern) findAround(r *reading, entered map[*slot]*reading) {
	core := r.core()
	for _, place := range p.goal.find(r.text, core) {
		for s, first := range entered {
			if !s.holds(place) || s.moment != nil || s.state {
				continue
			}
			n := slices.IndexFunc(p.goal.words(s.span), func(w span) bool { return p.goal.core(w) == place })
			if r.Kind != Typed && (n != 0 || first.Step >= r.Step || verbs.has(r.text.toks, core.from) || functional(r.text.toks, core.from)) {
				continue
			}
			if n < 0 {
				r.add(core, source{slot: s, form: dependent})
			} else {
				r.add(core, source{slot: s, form: oneWord, n: n})
			}
		}
	}
}

// claimNames makes values of the goal's names that a label holds among other words.
func (p *Pattern) claimNames(r *reading) {
	const longest = 12 // tokens
	core := r.core()
	for from := core.from; from < min(core.to, core.from+4*longest); from++ {
		if r.text.toks[from].class == mark || r.text.attached(from, -1) {
			continue
		}
		var best span
		for to := from + 1; to <= min(core.to, from+longest); to++ {
			at := span{from, to}
			places := p.goal.find(r.text, at)
			if len(places) == 0 && (r.text.toks[from].class == han || to > from+1 && r.text.toks[to-1].class != mark) {
				break
			}
			if r.text.toks[to-1].class != mark && r.text.apart(at) && !r.commands(at) && slices.ContainsFunc(places, func(place span) bool {
				return p.free(place) && p.isName(place, r, at)
			}) {
				best = at
			}
		}
		if best.len() > 0 {
			p.claimLabel(r, best)
			from = best.to - 1
		}
	}
}

// isName reports whether the goal sets a span apart as the name of something.
func (p *Pattern) isName(at span, r *reading, inLabel span) bool {
	g := p.goal
	first, before, after := g.toks[at.from], g.tok(at.from-1), g.tok(at.to)
	switch {
	case g.enclosed(at):
		return !g.numeric(at) || len(g.flatOf(at)) > 2
	case g.notes[at.from].quoted || appNouns.has(g.toks, at.to):
		return false
	case g.numeric(at):
		return len(g.flatOf(at)) >= phoneDigits
	case first.class == han:
		// With no spaces or capitals to go by, the label must set it apart.
		apart := func(i int) bool {
			return r.text.tok(i).class != han || r.text.tok(i-1).class != han || !r.text.tok(i).glued
		}
		return at.len() > 1 && apart(inLabel.from) && apart(inLabel.to)
	case at.len() > 1 && len(g.words(at)) == 1 && !slices.ContainsFunc(g.in(at), func(t token) bool { return t.is("-", "'", "/") }):
		return true // a file name or an address
	case g.proper(at.from):
		lastWord := g.words(at)[len(g.words(at))-1]
		return g.toks[lastWord.from].upper && !after.upper && (!before.upper || g.opensSentence(at.from-1))
	default:
		// "change the view to yearly", tapping "Yearly view"
		return g.introduced(at.from, namers) && g.endsPhrase(at.to) && len(r.text.words(r.core())) <= len(g.words(at))+1
	}
}
