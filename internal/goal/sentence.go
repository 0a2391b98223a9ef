package goal

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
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

func (s *sentence) markSense(i int) {
	n := &s.notes[i]
	if n.quoted || n.soft == particle {
		return
	}
	t := s.toks[i]
	if width := settings.span(s.toks, i); width > 0 && i == s.first && !s.tok(i+width).is("哪", "线", "户", "掉", "除") {
		n.sense, n.width = senseSetting, width
	} else if sense, width := verbSenses.at(s.toks, i); width > 0 && (t.class == han && width >= wordSenses.span(s.toks, i) || t.class != han && s.opensClause(i)) {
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
