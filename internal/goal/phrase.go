package goal

import "slices"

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
		verbs.has(s.toks, verb) && s.tok(verb+1).is("it", "them", "the", "this") || s.tok(verb+1).class == mark && verb > i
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

// ownsAt finds an owner and what is theirs: "Ida's number".
func ownsAt(s *sentence, at span, i int) bool {
	return s.toks[i].is("'") && s.tok(i+1).is("s") && i+2 < at.to && !s.toks[i+2].upper
}

// countsAt finds a Chinese phrase that describes a thing to send or get in place
// of naming it: 一张照片, 8元红包, 我的位置, 图片.
func countsAt(s *sentence, at span, i int) bool {
	_, n := s.number(i)
	counted := n > 0 && i+n+1 < at.to && (i == at.from && verbs.ends(s.toks, i) && classifiers.has(s.toks, i+n) || s.toks[i].class == digits && s.toks[i+n].is("元"))
	attachment := i == at.from && attachments.span(s.toks, i) == at.len() && s.tok(i-1).is("发", "送")
	return counted || attachment || i == at.from && s.toks[i].is("我") && s.tok(i+1).is("的")
}

// placesAt finds those of such words that say where, when or whether.
func placesAt(s *sentence, at span, i int) bool {
	return extendsAt(s, at, i) && (!s.toks[i].is("and", "with", "to", "on", "for", "at", "by", "or") ||
		s.tok(i+1).class == digits || timeWords[s.tok(i+1).norm] && !functional(s.toks, i+1))
}

// classifiesAt finds a noun that says what kind of thing the name after it is,
// as in "search contact Ida", or which side of it is meant, as in 稻香的歌词.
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
// an owner, or a place ("Scans in the archive").
func phraseAt(s *sentence, at span, i int) bool {
	t := s.toks[i]
	return ownsAt(s, at, i) || t.quote() && s.notes[i].pair > i && t.to-t.from == 1 || t.is(":") && !s.attached(i-1, 1) ||
		i+1 < at.to && placesAt(s, at, i) && s.tok(i+1).class == letters && !s.tok(i+1).upper
}
