package goal

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
)

// softness is why a token may be added or left out without changing a request.
type softness uint8

const (
	hard softness = iota
	punctuation
	article
	courtesy
	link     // "and" or "then" between clauses
	filler   // "app", the "new" of "create a new", 一下
	locative // the 里 of 在地图里搜索
	particle // the "off" of "turn wifi off", which is read with its verb
)

// note is what grammar says of a token.
type note struct {
	sense  string // shared with its synonyms, for the phrase that begins here
	width  int    // tokens in that phrase
	pair   int    // the other end of a quotation, or a particle's verb; else -1
	soft   softness
	quoted bool
	state  int8 // +1 or -1 when the phrase can mean on or off
}

// sentence is a goal, read.
type sentence struct {
	*text
	notes   []note
	moments []moment
	terms   map[string]bool
	first   int // the first token that cannot be left out
	// pieces are set when the sentence is a list of given values and no goal.
	pieces []span
}

func read(goal string) *sentence {
	s := &sentence{text: newText(goal)}
	s.notes = make([]note, len(s.toks))
	for i, t := range s.toks {
		s.notes[i] = note{sense: t.norm, width: 1, pair: -1}
	}
	s.pairQuotes()
	s.markSoft()
	s.first = s.skipSoft(0)
	for i := range s.toks {
		s.markSense(i)
	}
	s.moments = s.scanMoments()
	s.terms = s.wording()
	return s
}

// lastRead spares reading one new goal again for each of its candidates.
var lastRead atomic.Pointer[sentence]

func readShared(goal string) *sentence {
	s := lastRead.Load()
	if s == nil || s.src != goal {
		s = read(goal)
		lastRead.Store(s)
	}
	return s
}

func (s *sentence) pairQuotes() {
	open := map[string]int{}
	for i, t := range s.toks {
		if !t.quote() {
			continue
		}
		single, next := t.is("'"), s.tok(i+1)
		from, inside := open[t.norm]
		switch {
		case inside && (!single || !next.glued || !next.alnum()):
			s.notes[from].pair, s.notes[i].pair = i, from
			for j := from + 1; j < i; j++ {
				s.notes[j].quoted = true
			}
			delete(open, t.norm)
		case !inside && (!single || !t.glued || !s.tok(i-1).alnum()):
			open[t.norm] = i
		}
	}
}

// opensSentence reports whether token i is the first word of a sentence.
func (s *sentence) opensSentence(i int) bool {
	prev := s.tok(i - 1)
	return i == 0 || prev.stop() && !s.attached(i, -1) && !s.abbreviates(i-1) || s.notes[i-1].soft == courtesy
}

// abbreviates reports whether token i is the full stop of "Dr." or "St." before a name.
func (s *sentence) abbreviates(i int) bool {
	return s.toks[i].is(".") && s.toks[i].glued && titles.has(s.toks, i-1) && s.tok(i-1).upper &&
		(s.tok(i+1).upper || s.tok(i+1).class == digits) && !sequencers.has(s.toks, i+1) && !objects.has(s.toks, i+2)
}

// opensClause reports whether a verb could stand at token i.
func (s *sentence) opensClause(i int) bool {
	return s.opensSentence(i) || s.tok(i-1).is(",", ":", "(") || s.notes[i-1].soft == link
}

// proper reports whether token i is quoted or capitalised as a name.
func (s *sentence) proper(i int) bool {
	return s.notes[i].quoted || s.toks[i].upper && !s.opensClause(i) && !s.toks[i].is("i")
}

// verbAt reports whether an instruction begins at token i.
func (s *sentence) verbAt(i int) bool {
	if i >= len(s.toks) || s.notes[i].quoted {
		return false
	}
	t := s.toks[i]
	if s.attached(i, 1) {
		return false
	}
	if _, n := s.number(i + 1); t.class == han && s.tok(i+1).is("一", "两") && classifiers.has(s.toks, i+1+n) {
		return !s.toks[i].is("第", "的") // 订一张…
	}
	object := objects.has(s.toks, i+1) && !s.tok(i+1).upper
	if verbs.has(s.toks, i) {
		return !t.upper || object || s.opensSentence(i) || s.tok(i+1).is("a")
	}
	return t.class == letters && !t.upper && object && !functional(s.toks, i)
}

func (s *sentence) markSoft() {
	for i := 0; i < len(s.toks); {
		soft, n := s.softAt(i)
		for range max(n, 1) {
			s.notes[i].soft = soft
			i++
		}
	}
}

func (s *sentence) softAt(i int) (softness, int) {
	t := s.toks[i]
	if t.class == mark {
		return punctuation, 1
	}
	if s.notes[i].quoted || s.attached(i, -1) || s.attached(i, 1) {
		return hard, 1
	}
	if n := s.courtesyAt(i); n > 0 {
		return courtesy, n
	}
	if n := sequencers.span(s.toks, i); n > 0 && !s.proper(i) {
		return link, n
	}
	if n := joiners.span(s.toks, i); n > 0 && (s.verbAt(i+n) || s.tok(i+n).is("please")) {
		return link, n
	}
	if n := s.locativeAt(i); n > 0 {
		return locative, n
	}
	switch next := s.tok(i + 1); {
	case articles.has(s.toks, i) && !s.proper(i) && (next.class != mark || next.quote() || next.is(".") && !next.glued):
		return article, 1
	case t.is("new") && !t.upper && (s.tok(i-1).is("create", "add", "make") || s.tok(i-1).is("a") && s.tok(i-2).is("create", "add", "make")):
		return filler, 1
	}
	if n := max(fillers.span(s.toks, i), appNouns.span(s.toks, i)); n > 0 && i > 0 && s.notes[i-1].soft != article {
		return filler, n
	}
	return hard, 1
}

// actsAt reports whether a Chinese request goes on to its verb at token i.
func (s *sentence) actsAt(i int) bool {
	return s.tok(i).class == han && (s.verbAt(i) || verbSenses.has(s.toks, i) || favours.has(s.toks, i) || s.toks[i].is("将", "给"))
}

// locativeAt gives the length of the word that closes the name of the app in
// which a Chinese request begins.
func (s *sentence) locativeAt(i int) int {
	const longestName = 12
	n := locatives.span(s.toks, i)
	if n == 0 || i > longestName || verbs.has(s.toks, i) || !s.actsAt(s.past(i+n, ",")) {
		return 0
	}
	from := s.skipSoft(0)
	from += settings.span(s.toks, from)
	if from >= i || i-from < 2 && s.toks[from].class == han || s.anyIn(span{from + 1, i}, func(j int) bool { return s.actsAt(j) || s.toks[j].pause() }) {
		return 0
	}
	return n
}

// courtesyAt gives the length of a polite phrase at token i.
func (s *sentence) courtesyAt(i int) int {
	t := s.toks[i]
	if n := openers.span(s.toks, i); n > 0 && s.opensClause(i) && i+n < len(s.toks) {
		return n
	}
	if n := favours.span(s.toks, i); n > 0 && i+n < len(s.toks) && (!t.is("给") || s.actsAt(i+n)) {
		return n
	}
	if n := closers.span(s.toks, i); n > 0 && i > 0 && !s.proper(i) && !s.toks[i-1].is("with", "say", "saying", "说") {
		if next := s.tok(i + n); next.class == mark || isEmoji(next) || closers.has(s.toks, i+n) {
			return n
		}
	}
	// An emoji is decoration only after the request has ended: "react with 👍" needs its own.
	if isEmoji(t) && i > 0 && (s.notes[i-1].soft == courtesy || s.toks[i-1].stop()) {
		return 1
	}
	return 0
}

func isEmoji(t token) bool {
	return t.class == symbol && strings.IndexFunc(t.norm, func(r rune) bool { return r >= 0x2600 && unicode.Is(unicode.So, r) }) == 0
}

func (s *sentence) markSense(i int) {
	n := &s.notes[i]
	if n.quoted || n.soft == particle {
		return
	}
	t := s.toks[i]
	if width := settings.span(s.toks, i); width > 0 && i == s.first && !s.tok(i+width).is("哪", "线", "户", "掉", "除") {
		n.sense, n.width = senseSetting, width
	} else if sense, width := verbSenses.at(s.toks, i); width > 0 && (t.class == han || s.opensClause(i)) {
		n.sense, n.width = sense, width
	} else if sense, width := wordSenses.at(s.toks, i); width > 0 && !s.proper(i) {
		n.sense, n.width = sense, width
	} else if value, width := s.number(i); width > 0 && t.class != digits && !s.proper(i) {
		n.sense, n.width = strconv.Itoa(value), width
	} else if _, width := s.number(i - 1); width > 0 {
		if n.sense, n.width = units.at(s.toks, i); n.width == 0 {
			n.sense, n.width = t.norm, 1
			if len(t.norm) > len("abs") {
				n.sense = strings.TrimSuffix(t.norm, "s")
			}
		}
	}
	if n.width == 1 && t.is("turn", "switch", "toggle") && s.opensClause(i) {
		s.joinParticle(i)
	}
	switch {
	case n.sense == senseOn, n.sense == "open" && t.is("open", "打"), t.is("on", "true") && s.endsPhrase(i+1):
		n.state = 1
	case n.sense == senseOff, n.sense == "close", t.is("off", "false") && s.endsPhrase(i+1):
		n.state = -1
	}
}

// endsPhrase reports whether no noun can begin at token i.
func (s *sentence) endsPhrase(i int) bool {
	return i >= len(s.toks) || s.toks[i].pause() || s.toks[i].is("and", "in", "for", "on", "using") ||
		s.notes[i].soft == link || s.notes[i].soft == courtesy
}

// joinParticle reads "turn wifi off" as "disable wifi".
func (s *sentence) joinParticle(verb int) {
	const reach = 12 // tokens in the longest name of a setting
	for i := verb + 2; i < min(len(s.toks), verb+reach) && !s.toks[i].pause() && s.notes[i].soft != link; i++ {
		if s.toks[i].is("on", "off") && !s.notes[i].quoted && s.endsPhrase(i+1) && !s.toks[i-1].is("to") {
			s.notes[verb].sense = senseOn
			if s.toks[i].is("off") {
				s.notes[verb].sense = senseOff
			}
			s.notes[i].soft, s.notes[i].pair = particle, verb
			return
		}
	}
}

// skipSoft gives the first token from i on that cannot be left out.
func (s *sentence) skipSoft(i int) int {
	for i < len(s.toks) && s.notes[i].soft != hard {
		i++
	}
	return i
}

// enclosed reports whether a span is exactly the inside of a quotation.
func (s *sentence) enclosed(p span) bool {
	if s.pieces != nil {
		return slices.Contains(s.pieces, p)
	}
	return p.from > 0 && p.to < len(s.toks) && s.toks[p.to].quote() && s.notes[p.from-1].pair == p.to
}

// introduced reports whether one of the cues leads up to token i.
func (s *sentence) introduced(i int, cues lexicon) bool {
	for i > 0 && s.toks[i-1].class == mark && !s.toks[i-1].is(",", ".") {
		i--
	}
	return cues.ends(s.toks, i)
}
