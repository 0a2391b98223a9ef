package goal

import "slices"

// valueKind is how much a value may hold, going by the old value and what
// introduced it.
type valueKind uint8

const (
	name     valueKind = iota // "Bob", "piano lesson"
	listed                    // after a colon, or several with commas
	spoken                    // a message
	document                  // several lines
)

func (p *Pattern) kindOf(s *slot) valueKind {
	g := p.goal
	has := func(norms ...string) bool {
		return slices.ContainsFunc(g.in(s.span), func(t token) bool { return t.is(norms...) })
	}
	colon := g.tok(s.from-1).is(":") || g.tok(s.from-2).is(":") && g.tok(s.from-1).class == mark
	switch {
	case !s.typed || s.moment != nil:
		return name
	case has("\n"):
		return document
	case g.sought(s.from):
		return name
	case g.toks[s.to-1].stop(), g.introduced(s.from, speech), colon && g.introduced(s.from, speechNouns), g.readsAsSentence(s.span):
		return spoken
	case colon, has(","), g.tok(s.from-1).is(",") && heralds.within(g.toks[:s.from]):
		return listed
	default:
		return name
	}
}

// sought reports whether token i begins what a search is for, which is no
// message however it reads.
func (s *sentence) sought(i int) bool {
	for i > 0 && s.notes[i-1].soft != hard {
		i--
	}
	const widest = 3
	return s.anyIn(span{max(0, i-widest), i}, func(j int) bool { return s.notes[j].sense == "search" && j+s.notes[j].width == i })
}

// kindAt is how much a span of the new goal may hold as the slot's value. What
// quotes or a colon set apart in the old goal is a mere name without them.
func (a *aligner) kindAt(s *slot, at span) valueKind {
	g, n := a.p.goal, a.new
	bare := !n.fenced(at) && !n.tok(at.from-1).is(":", "\n")
	if bare && (g.enclosed(s.span) || g.tok(s.from-1).is(":")) && !g.introduced(s.from, speech) && !g.introduced(s.from, speechNouns) {
		return name
	}
	return a.p.kindOf(s)
}

// readsAsSentence tells "The dog needs a walk" from a name or a list of names.
func (s *sentence) readsAsSentence(at span) bool {
	lower := 0
	for _, w := range s.words(at) {
		if t := s.toks[w.from]; t.class == letters && !t.upper && !functional(s.toks, w.from) {
			lower++
		}
	}
	return s.toks[at.from].upper && lower >= 2 && len(s.words(at)) >= 4
}

// fits reports whether a span of the new goal is a value for the slot and
// nothing more: no further request, negation, condition or description.
func (a *aligner) fits(s *slot, at span) bool {
	n, g := a.new, a.p.goal
	if at.len() == 1 && n.toks[at.from].class == secret {
		return true
	}
	kind, fenced := a.kindAt(s, at), n.fenced(at)
	switch {
	case !fenced && (n.flatOf(at) == "" || n.skipSoft(at.from) >= at.to && kind < spoken), !a.shaped(s, at, fenced || kind >= spoken):
		return false
	case fenced:
		return true
	case g.apart(s.span) && !n.apart(at), n.cutsQuote(at):
		return false
	case kind == document:
		return !n.anyIn(at, func(i int) bool { return i > at.from && n.toks[i-1].is("\n") && n.notes[i].soft == link })
	case kind == spoken:
		main := at.from // where the main clause begins, as in "When in doubt, take the train."
		if comma := slices.IndexFunc(n.in(at), token.pause); n.toks[at.from].upper && n.toks[at.from].is("if", "when") {
			main += comma + 1
		}
		return !n.anyIn(at, func(i int) bool { return i > main && n.ordersAt(i) }) && !a.qualifies(s, at)
	}
	// A value may hold what the old one held.
	gains := func(test func(s *sentence, at span, i int) bool) bool {
		return n.anyIn(at, func(i int) bool { return test(n, at, i) }) && !g.anyIn(s.span, func(i int) bool { return test(g, s.span, i) })
	}
	if gains(breaksAt) || gains(limitsAt) || a.qualifies(s, at) || kind == name && (gains(classifiesAt) || s.moment == nil && gains(timesAt)) {
		return false
	}
	if !s.typed {
		return !gains(phraseAt) && a.names(s, at)
	}
	if kind == listed {
		return true
	}
	if !g.sought(s.from) && (gains(countsAt) || g.proper(s.from) && gains(ownsAt)) {
		return false
	}
	const slack = 6 // words that a name may grow by; the longest titles seen in benchmarks have about that many
	if len(n.words(at)) > len(g.words(s.span))+slack || at.from == 0 && n.verbAt(0) && !g.verbAt(s.from) {
		return false
	}
	// Before its noun ("my Lunch with Ana event") a phrase cannot trail off into another request.
	next := g.tok(s.to)
	modifier := next.class == letters && g.notes[s.to].soft == hard && !functional(g.toks, s.to) && !verbs.has(g.toks, s.to)
	// Nobody repeats a long sentence word for word and means another task by a "with" or an "and".
	const longSentence = 8
	if s.moment == nil && g.skipSoft(s.to) < len(g.toks) && a.anchors() >= longSentence {
		return !gains(enumeratesAt) && (modifier || !gains(placesAt))
	}
	return !gains(enumeratesAt) && (modifier || !gains(extendsAt))
}

// anchors counts the words that show two goals to be of one kind: those of the
// template, and of the values that stay.
func (a *aligner) anchors() int {
	g, count := a.p.goal, 0
	for e, el := range a.els {
		switch at := a.places[e]; {
		case el.state != nil && (a.new.meansState(at) && g.meansState(el.span) || a.new.toks[at.from].class == han):
			count += 2 // "turn on" is said of little but switches
		case el.gap() && a.new.flatOf(at) != g.flatOf(el.span):
		case el.gap() || !functional(g.toks, el.from):
			count++
		}
	}
	return count
}

// shaped reports whether the new value is the same sort of thing as the old.
func (a *aligner) shaped(s *slot, at span, free bool) bool {
	n, g := a.new, a.p.goal
	_, isCount := n.wholeNumber(at)
	_, wasCount := g.wholeNumber(s.span)
	switch {
	case s.moment != nil:
		// It reads as a date, but may be a title, or the label of a list.
		timely := n.anyIn(at, func(i int) bool {
			return n.toks[i].class == digits || timeWords[n.toks[i].norm] && !functional(n.toks, i)
		})
		// A date with more to it ("the week of May 5", "8am Friday") asks for something else.
		more := slices.ContainsFunc(n.moments, func(m moment) bool { return m.overlaps(at) }) || periods.within(n.in(at))
		return s.verbatim && (timely && !more || free || s.moment.anchor != absolute && !s.typed)
	case free:
		return true
	case (g.numeric(s.span) || wasCount) && (s.typed || !s.verbatim):
		return isCount || n.numeric(at) || g.count(s.span, mark) > 1 && slices.ContainsFunc(g.in(s.span), func(t token) bool { return t.is(",") })
	case !s.typed && g.count(s.span, digits) == 0:
		return !n.numeric(at) || n.count(at, symbol) > 0 && !n.toks[at.from].is("+") || len(n.flatOf(at)) < len("911")
	}
	return true
}

func (s *sentence) anyIn(at span, test func(i int) bool) bool {
	for i := at.from; i < at.to; i++ {
		if test(i) {
			return true
		}
	}
	return false
}

// fenced reports whether quotes hold the whole of a span.
func (s *sentence) fenced(at span) bool {
	if !s.anyIn(at, func(i int) bool { return !s.notes[i].quoted }) {
		return true
	}
	// 'the kids' room' closes early, but opens nothing inside.
	return s.tok(at.from-1).quote() && s.tok(at.to).quote() &&
		!s.anyIn(at, func(i int) bool { return s.toks[i].quote() && (s.notes[i].pair > i || !s.toks[i].glued) })
}

func (s *sentence) cutsQuote(at span) bool {
	return s.anyIn(at, func(i int) bool {
		pair := s.notes[i].pair
		return s.toks[i].quote() && pair >= 0 && (pair < at.from || pair >= at.to)
	})
}

// plain reports whether token i is an ordinary word, and no part of a title.
func (s *sentence) plain(i int) bool {
	return !s.notes[i].quoted && (!s.toks[i].upper || s.opensSentence(i) || s.toks[i].is("not") && s.raw(span{i, i + 1}) == "NOT") &&
		!s.attached(i, -1) && !s.attached(i, 1)
}

// ordersAt reports whether a further request to the phone begins at token i of
// free text. It asks for more than breaksAt does, since messages have clauses.
func (s *sentence) ordersAt(i int) bool {
	parted := s.toks[i-1].pause() && !s.attached(i, -1)
	if parted && s.toks[i].is("仅") {
		return true
	}
	verb := i
	if n := negations.span(s.toks, s.past(i, "do")); n > 0 && (parted || s.toks[i].is("but", "without") || s.toks[i-1].is("and")) {
		verb = s.past(i, "do") + n
		return s.verbAt(verb) || s.toks[i].is("without") && objects.has(s.toks, verb+1)
	}
	for verb < len(s.toks) && s.notes[verb].soft == link {
		verb++
	}
	if verb == i && !parted || !s.verbAt(verb) {
		return false
	}
	return sequencers.has(s.toks, i) || s.toks[verb].class == han && verb > i ||
		s.tok(verb+1).is("it", "them", "the", "this") || s.tok(verb+1).class == mark && verb > i
}

// breaksAt finds the start of another clause, sentence or labelled field.
func breaksAt(s *sentence, at span, i int) bool {
	t := s.toks[i]
	switch {
	case s.notes[i].quoted:
		return false
	case s.notes[i].soft == link:
		return i > at.from || t.class == han
	case i == at.to-1 || !t.pause() || s.attached(i-1, 1):
		return false
	case s.abbreviates(i), t.is(".") && !t.glued && s.tok(i+1).glued: // "Dr. Who", ".NET"
		return false
	case t.is("?") && t.glued && s.tok(i+1).glued && s.tok(i+1).alnum() && s.tok(i+2).is("="): // a URL's query
		return false
	case t.stop():
		abbreviation := t.is(".") && s.tok(i-1).upper && len(s.tok(i-1).norm) <= len("blvd") && !s.verbAt(i+1) && !objects.has(s.toks, i+1) &&
			!s.tok(i+1).is("their", "his", "do")
		return !abbreviation
	case t.is(":"):
		return s.anyIn(span{at.from, i}, func(j int) bool { return s.toks[j].is(",") })
	default:
		return s.verbAt(i+1) || s.tok(i+1).class == han && s.raw(span{i, i + 1}) != "、"
	}
}

// limitsAt finds a negation, or a word that describes things in place of naming one.
func limitsAt(s *sentence, at span, i int) bool {
	if !s.plain(i) {
		return false
	}
	if n := negations.span(s.toks, i); n > 0 {
		// 别 also ends words (类别), and a whole option may be negative (不要辣).
		option := s.toks[i].class == han && i == at.from && s.opensClause(i) && i > 0 && !s.verbAt(i+n) && at.len() <= n+2
		return !option && (!s.toks[i].is("别") || s.verbAt(i+1))
	}
	if i == at.from && i > 0 && s.toks[i-1].is("the") && scopes.span(s.toks, i-1) > 1 {
		return true
	}
	return scopes.has(s.toks, i) || i == at.from && pointers.has(s.toks, i)
}

// enumeratesAt finds a second item where the old value had one.
func enumeratesAt(s *sentence, at span, i int) bool {
	t := s.toks[i]
	if t.is("和", "与", "及") {
		return i-at.from >= 2 && at.to-i > 2
	}
	return t.is(",") && !s.attached(i-1, 1) || t.quote() && s.notes[i].pair > i && t.to-t.from == 1
}

// extendsAt finds a word that hangs a further phrase on a name.
func extendsAt(s *sentence, at span, i int) bool {
	if i == at.from {
		return s.plain(i) && at.len() > 1 && s.toks[i].is("before", "after", "between", "from", "with", "if")
	}
	return s.plain(i) && (prepositions.has(s.toks, i) || s.toks[i].is("and") || i == at.to-1 && adverbs.has(s.toks, i))
}

// timesAt finds a day or period that hangs on the present: "Rome next Friday".
func timesAt(s *sentence, at span, i int) bool {
	if !s.plain(i) {
		return false
	}
	k, found := slices.BinarySearchFunc(s.moments, i, func(m moment, i int) int { return m.from - i })
	if !found {
		return s.toks[i].is("next", "last", "this") && periods.has(s.toks, i+1)
	}
	// 今日 and 明日 are bookish, and so more often begin a name.
	m := s.moments[k]
	return m.anchor != absolute && m.span != at && (m.anchor != inDays || !s.toks[m.to-1].is("日"))
}

// ownsAt finds an owner and what is theirs: "Bob's number".
func ownsAt(s *sentence, at span, i int) bool {
	return s.toks[i].is("'") && s.tok(i+1).is("s") && i+2 < at.to && !s.toks[i+2].upper
}

// countsAt finds a Chinese phrase that describes a thing to send or get in place
// of naming it: 一张照片, 8元红包, 我的位置.
func countsAt(s *sentence, at span, i int) bool {
	_, n := s.number(i)
	counted := n > 0 && i+n+1 < at.to && (i == at.from && verbs.ends(s.toks, i) && classifiers.has(s.toks, i+n) || s.toks[i].class == digits && s.toks[i+n].is("元"))
	return counted || i == at.from && s.toks[i].is("我") && s.tok(i+1).is("的")
}

// placesAt finds those of such words that say where, when or whether.
func placesAt(s *sentence, at span, i int) bool {
	return extendsAt(s, at, i) && (!s.toks[i].is("and", "with", "to", "on", "for", "at", "by", "or") ||
		s.tok(i+1).class == digits || timeWords[s.tok(i+1).norm] && !functional(s.toks, i+1))
}

// classifiesAt finds a noun that says what kind of thing the name after it is,
// as in "search contact Alice", or which side of it is meant, as in 稻香的歌词.
func classifiesAt(s *sentence, at span, i int) bool {
	n := kindNouns.span(s.toks, i)
	if aspect := max(n, aspects.span(s.toks, i)); aspect > 0 && i+aspect == at.to && i > at.from+1 && s.toks[i-1].is("的") {
		return true
	}
	if n == 0 || i > at.from+1 || i != s.skipSoft(at.from) || i+n >= at.to || !s.plain(i) {
		return false
	}
	next := s.toks[i+n]
	return s.toks[i].class == han || next.upper || next.quote() || next.is("@")
}

// phraseAt finds what a phrase has and a label seldom does: a colon, a quotation,
// an owner, or a place ("Recordings in the folders").
func phraseAt(s *sentence, at span, i int) bool {
	t := s.toks[i]
	return ownsAt(s, at, i) || t.quote() && s.notes[i].pair > i && t.to-t.from == 1 || t.is(":") && !s.attached(i-1, 1) ||
		placesAt(s, at, i) && s.tok(i+1).class == letters && !s.tok(i+1).upper
}

// qualifies reports whether the new value is the old one with a phrase added.
func (a *aligner) qualifies(s *slot, at span) bool {
	core := a.p.goal.core(s.span)
	rest := at.from + core.len()
	if rest >= at.to || !a.same(&slot{span: core}, span{at.from, rest}) {
		return false
	}
	rest = a.new.past(rest, ",", "(")
	return rest < at.to && a.new.plain(rest) && (prepositions.has(a.new.toks, rest) || a.new.toks[rest].is("的") || a.new.actsAt(rest))
}

// names reports whether a span can stand for a label that the run tapped. The
// screen will have to show it, so only what changes the task is refused.
func (a *aligner) names(s *slot, at span) bool {
	n, g := a.new, a.p.goal
	if n.plain(at.from) && (verbs.span(n.toks, at.from) == at.len() || n.opensClause(at.from) && n.verbAt(at.from)) {
		return false
	}
	const slack = 3
	oldWords, newWords := len(g.words(s.span)), n.words(at)
	if len(newWords) > oldWords+slack {
		return false
	}
	_, counted := n.number(at.from)
	lower := counted == 0 && n.toks[at.from].class == letters && !n.toks[at.from].upper
	// In lower case, a phrase is more often another request than another label.
	if lower && n.anyIn(at, func(i int) bool { return extendsAt(n, at, i) }) && !g.anyIn(s.span, func(i int) bool { return extendsAt(g, s.span, i) }) {
		return false
	}
	// After a bare verb ("view …", "open …") only two names, or two single words, are of one kind.
	named := g.proper(s.from) || g.toks[s.from].class != letters
	return a.anchors() > 1 || named && !lower || oldWords == 1 && len(newWords) == 1
}
