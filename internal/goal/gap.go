package goal

import "slices"

// The costs that rank the readings of a goal.
const (
	costFringe  = 1 // a quote or comma that only one goal has
	costChanged = 2
	costUnknown = 4
)

// fillGap finds the values of a gap in the tokens that it spans.
func (a *aligner) fillGap(al *alignment, el element, at span) bool {
	first, last := el.slots[0], el.slots[len(el.slots)-1]
	at.from = a.trimLead(al, first, el.lead, at)
	var sure bool
	at.to, sure = a.trimTrail(al, last, el.trail, at)
	if at.len() <= 0 || !a.split(al, el.slots, at) {
		return false
	}
	if !sure && !a.same(last, al.fills[last].span) {
		al.fills[last] = fill{span: al.fills[last].span}
	}
	return true
}

// fringe is the soft tokens that stood beside an old value, each to be taken
// off the new value at most once.
type fringe []token

func (f *fringe) take(t token) bool {
	i := slices.IndexFunc(*f, func(o token) bool {
		return o.norm == t.norm || o.quote() && t.quote() || !t.upper && o.is("a", "an", "the") && t.is("a", "an", "the")
	})
	if i >= 0 {
		*f = slices.Delete(*f, i, i+1)
	}
	return i >= 0
}

func (f fringe) has(t token) bool {
	return slices.ContainsFunc(f, func(o token) bool { return o.norm == t.norm })
}

func (a *aligner) fringe(old span) fringe {
	const most = 32
	return slices.Clone(a.p.goal.in(span{old.from, min(old.to, old.from+most)}))
}

// trimLead gives where a value starts: past what stood before the old one, and
// past what can begin no value.
func (a *aligner) trimLead(al *alignment, s *slot, lead span, at span) int {
	old, n := a.fringe(lead), a.new
	quoted := a.p.goal.toks[s.from].quote()
	for i := at.from; i < at.to-1; i++ {
		t, soft := n.toks[i], n.notes[i].soft
		switch {
		case t.quote() && n.notes[i].pair > i && !quoted && old.take(t):
			al.cost += costFringe * len(old)
			return i + 1
		case !t.quote() && (t.class == mark || !t.upper || i == 0) && old.take(t):
		case t.pause() && (!t.is(".") || !n.tok(i+1).glued),
			soft == courtesy && (at.from == 0 || t.class == han && a.p.kindOf(s) < spoken),
			n.notes[i].sense == senseSetting && t.is("在", "用"),
			soft == filler && t.class == han && t.is("一", "下", "个"),
			soft == article && !t.upper && (!s.typed || n.tok(i+1).quote() || old.has(n.tok(i+1))) && !articles.has(a.p.goal.toks, s.from):
			al.cost += costFringe
		default:
			al.cost += costFringe * len(old)
			return i
		}
	}
	return at.to - 1
}

// trimTrail gives where a value ends. It is not sure when the last word could
// belong to the value as well as to the request.
func (a *aligner) trimTrail(al *alignment, s *slot, trail span, at span) (end int, sure bool) {
	old, n, g := a.fringe(trail), a.new, a.p.goal
	had := len(old)
	kind := a.p.kindOf(s)
	closed := g.toks[s.to-1].class == mark && !g.toks[s.to-1].is(")") // the old value brought its own full stop
	sure = true
	for i := at.to - 1; i > at.from; i-- {
		t, note := n.toks[i], n.notes[i]
		if a.same(s, span{at.from, i + 1}) {
			return i + 1, true
		}
		if s.moment != nil && t.is(".") && n.tok(i-1).is("m") {
			return i + 1, true // "11 a.m."
		}
		afterQuote := n.toks[i-1].quote() && n.notes[i-1].pair >= 0 && n.notes[i-1].pair <= at.from
		switch {
		case t.quote() && !g.toks[s.to-1].quote() && (note.pair < at.from || n.tok(at.from-1).quote()) && old.take(t):
			if !n.toks[i-1].quote() || !slices.ContainsFunc(old, token.quote) {
				al.cost += costFringe * len(old)
				return i, true
			}
			continue
		case !t.quote() && old.take(t):
			continue
		case note.soft == punctuation && t.pause():
			body := span{at.from, i}
			list := n.anyIn(body, func(j int) bool { return n.toks[j].is(",") }) || at.to < len(n.toks)
			prose := kind >= spoken || kind == listed && len(n.words(body)) > 2 && (!list || n.readsAsSentence(body))
			exact := had > 0 && len(old) == 0
			if (closed || prose || exact && t.is(".")) && !t.is(",", "\n") && !afterQuote && !a.same(s, span{at.from, i}) {
				return i + 1, sure
			}
		case note.soft == courtesy:
			from := i
			for from > at.from && (n.notes[from-1].soft == courtesy || n.toks[from-1].pause()) {
				from--
			}
			if from == at.from || kind >= spoken && !n.toks[from-1].quote() && !a.same(s, span{at.from, from}) {
				return i + 1, sure
			}
			sure = sure && (!t.is("吧") || n.toks[from-1].quote()) // as in 酒吧
			if *a.work += i - from; a.spent() {
				return i + 1, false
			}
		case note.soft == link, note.soft == article, note.soft == particle && note.pair < at.from, note.soft == filler && !s.typed,
			note.soft == locative:
		default:
			al.cost += costFringe * len(old)
			return i + 1, sure
		}
		al.cost += costFringe
	}
	return at.from + 1, sure
}

// same reports whether a span of the new goal reads as the slot does.
func (a *aligner) same(s *slot, at span) bool {
	return spelledAlike(a.new.in(at), a.p.goal.in(s.span))
}

// split shares a span among values that touch.
func (a *aligner) split(al *alignment, slots []*slot, at span) bool {
	if len(slots) == 1 {
		return a.assign(al, slots[0], at)
	}
	if i := slices.IndexFunc(slots, func(s *slot) bool { return s.moment != nil }); i >= 0 {
		return a.splitAtMoments(al, slots, at)
	}
	first, last := slots[0], slots[len(slots)-1]
	left, right := a.edge(first, at, true), a.edge(last, at, false)
	words := a.new.words(at)
	switch {
	case left.len() > 0 && right.len() > 0 && len(slots) == 2 && a.tidy(span{left.to, right.from}).len() > 0:
		// Both ends are known, and the middle could go to either.
	case left.len() > 0:
		return a.assign(al, first, left) && a.split(al, slots[1:], a.tidy(span{left.to, at.to}))
	case right.len() > 0:
		return a.assign(al, last, right) && a.split(al, slots[:len(slots)-1], a.tidy(span{at.from, right.from}))
	case len(words) == len(slots) && !slices.ContainsFunc(slots, func(s *slot) bool { return len(a.p.goal.words(s.span)) > 1 }) &&
		len(a.p.goal.words(span{first.from, last.to})) == len(slots):
		for i, s := range slots {
			if !a.assign(al, s, words[i]) {
				return false
			}
		}
		return a.trusted || a.fits(&slot{span: span{first.from, last.to}, typed: first.typed}, at)
	case len(slots) == 2 && a.surname(first, last, at) > 0:
		cut := at.from + a.surname(first, last, at)
		return a.assign(al, first, span{at.from, cut}) && a.assign(al, last, span{cut, at.to})
	}
	// What cannot be split is left to the caller, if it is typed text that
	// nothing else could be mistaken for.
	for _, s := range slots {
		al.fills[s] = fill{}
		al.cost += costUnknown
	}
	al.fills[first] = fill{span: at}
	return at.len() > 0 && (a.trusted || first.typed && a.fits(&slot{span: span{first.from, last.to}, typed: true}, at))
}

// edge finds a value at one end of a span by its quotes, by being a number
// beside words, or by being unchanged.
func (a *aligner) edge(s *slot, at span, left bool) span {
	n, g := a.new, a.p.goal
	if at.len() < 2 {
		return span{}
	}
	words := n.words(at)
	found, word := span{at.to - s.len(), at.to}, words[len(words)-1]
	quote := span{n.notes[min(at.to, len(n.toks)-1)].pair + 1, at.to}
	if left {
		found, word = span{at.from, at.from + s.len()}, words[0]
		quote = span{at.from, n.notes[max(at.from-1, 0)].pair}
	}
	within := func(v span) bool { return v.len() > 0 && at.holds(v) && v != at }
	switch {
	case g.enclosed(s.span) && within(quote) && n.enclosed(quote):
		return quote
	case within(found) && a.same(s, found) && n.apart(found) && (!s.typed || g.toks[s.from].class != han):
		return found
	case g.numeric(s.span) && within(word) && n.numeric(word) && n.count(at, digits) == n.count(word, digits):
		return word
	}
	return span{}
}

// tidy drops what parts two values from the ends of a span.
func (a *aligner) tidy(at span) span {
	n := a.new
	loose := func(i int) bool {
		return n.toks[i].pause() || n.toks[i].quote() && n.notes[i].pair >= 0 && !at.holds(span{n.notes[i].pair, n.notes[i].pair + 1})
	}
	for at.len() > 0 && loose(at.from) {
		at.from++
	}
	for at.len() > 0 && loose(at.to-1) {
		at.to--
	}
	return at
}

var (
	surnameFields = newLexicon("姓|surname|last name|family name")
	// doubleSurnames are the common Chinese surnames of two characters.
	doubleSurnames = newLexicon("欧阳|司马|上官|诸葛|东方|皇甫|尉迟|公孙|慕容|司徒|令狐|夏侯|长孙|宇文|南宫|端木")
)

// surname gives the length of the surname when a Chinese name fills two fields.
func (a *aligner) surname(first, last *slot, at span) int {
	g := a.p.goal
	name := span{first.from, last.to}
	if g.count(name, han) != name.len() || a.new.count(at, han) != at.len() || !slices.ContainsFunc(a.p.readings, func(r *reading) bool {
		return slices.Contains(first.steps, r.Step) && surnameFields.within(r.label().toks)
	}) {
		return 0
	}
	n := max(1, doubleSurnames.span(a.new.toks, at.from))
	if given := at.len() - n; given < 1 || given > 2 {
		return 0
	}
	return n
}

// splitAtMoments gives each date or time slot the next of its kind, in any
// order, and the other slots what is left.
func (a *aligner) splitAtMoments(al *alignment, slots []*slot, at span) bool {
	var moments []*moment
	for i := range a.new.moments {
		if m := &a.new.moments[i]; at.holds(m.span) {
			moments = append(moments, m)
		}
	}
	var others []*slot
	var taken []span
	for i, s := range slots {
		if s.moment == nil {
			others = append(others, s)
			continue
		}
		// A value that stands before may hold a date of its own.
		kind := func(m *moment) bool { return m.clock == s.moment.clock }
		k := slices.IndexFunc(moments, kind)
		if len(others) > 0 && !slices.ContainsFunc(slots[i+1:], func(o *slot) bool { return o.moment != nil && kind(o.moment) }) {
			for j, m := range moments {
				if kind(m) {
					k = j
				}
			}
		}
		if k < 0 || !a.assign(al, s, moments[k].span) {
			return false
		}
		taken = append(taken, moments[k].span)
		moments = slices.Delete(moments, k, k+1)
	}
	slices.SortFunc(taken, func(x, y span) int { return x.from - y.from })
	var rests []span
	from := at.from
	for _, t := range append(taken, span{at.to, at.to}) {
		rest := span{from, t.from}
		for t.len() > 0 && rest.len() > 0 && (timeLinks.has(a.new.toks, rest.to-1) || a.new.notes[rest.to-1].soft == article) {
			rest.to--
		}
		if rest = a.tidy(rest); rest.len() > 0 {
			rests = append(rests, rest)
		}
		from = t.to
	}
	switch {
	case len(rests) == 1 && len(others) > 0:
		return a.split(al, others, rests[0])
	case len(rests) != len(others):
		return false
	}
	for i, s := range others {
		if !a.assign(al, s, rests[i]) {
			return false
		}
	}
	return true
}

// assign makes a span the new value of a slot, if it can be.
func (a *aligner) assign(al *alignment, s *slot, at span) bool {
	n := a.new
	if s.moment != nil && at.len() > 1 && timeLinks.has(n.toks, at.from) {
		at.from++
	}
	if at.len() > 2 && n.toks[at.from].quote() && n.notes[at.from].pair == at.to-1 && !a.p.goal.toks[s.from].quote() {
		at = span{at.from + 1, at.to - 1}
	}
	if at.len() <= 0 {
		return false
	}
	f := fill{in: n, span: at}
	if s.moment != nil {
		f.moment = n.momentOf(at, s.moment.clock)
	}
	al.fills[s] = f
	if a.same(s, at) {
		return true
	}
	al.cost += costChanged
	if at.len() > 2 && n.toks[at.from+1].is("的") {
		al.cost++ // one character is seldom an owner, and more likely ends the name before
	}
	if n.toks[at.from].is("的") {
		al.cost += costChanged // no word begins with it
	}
	return a.trusted || f.moment != nil || a.fits(s, at)
}

// momentOf gives the date or time that a span is, if it is one.
func (s *sentence) momentOf(at span, clock bool) *moment {
	for i := range s.moments {
		m := &s.moments[i]
		if m.clock == clock && s.core(m.span) == s.core(span{s.past(at.from, "the"), at.to}) || m.clock == clock && m.span == at {
			return m
		}
	}
	return nil
}
