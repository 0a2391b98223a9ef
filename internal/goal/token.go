package goal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type class uint8

const (
	letters class = iota
	digits
	han
	mark   // punctuation, which carries no meaning by itself
	symbol // $, %, +, emoji
	secret // {{secret:NAME}}
)

// token is a run of letters or of digits, or one other character.
type token struct {
	norm     string // lower case, full-width and typographic forms folded
	from, to int    // bytes of the source
	class    class
	glued    bool // no space before it
	upper    bool // it begins with a capital
}

func (t token) is(norms ...string) bool {
	for _, n := range norms {
		if t.norm == n {
			return true
		}
	}
	return false
}

func (t token) quote() bool { return t.class == mark && t.is(`"`, "'") }
func (t token) alnum() bool { return t.class == letters || t.class == digits }

// stop reports whether the token can end a sentence.
func (t token) stop() bool { return t.class == mark && t.is(".", "!", "?", ";", "\n") }

// pause reports whether the token can end a clause.
func (t token) pause() bool { return t.stop() || t.is(",", ":") }

const secretPrefix = "{{secret:"

// maxSecretBytes bounds the search for a placeholder's end.
const maxSecretBytes = 256

func tokenize(s string) []token {
	toks := make([]token, 0, len(s)/4+1)
	glued := false
	for i := 0; i < len(s); {
		r, n := utf8.DecodeRuneInString(s[i:])
		if r != '\n' && (unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc)) {
			i, glued = i+n, false
			continue
		}
		t := token{from: i, to: i + n, class: classOf(r), glued: glued, upper: unicode.IsUpper(r)}
		if end := secretEnd(s[i:]); end > 0 {
			t.class, t.to, t.norm = secret, i+end, s[i:i+end]
		} else {
			t.to = tokenEnd(s, t.to, t.class)
			t.norm = fold(s[i:t.to], t.class)
		}
		if t.is("-", "−") && (!glued || toks[len(toks)-1].class == han) && t.to < len(s) && isDigit(s[t.to]) {
			t.class = symbol // a sign
		}
		toks = append(toks, t)
		i, glued = t.to, true
	}
	return toks
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func secretEnd(s string) int {
	if !strings.HasPrefix(s, secretPrefix) {
		return 0
	}
	if end := strings.Index(s[:min(len(s), maxSecretBytes)], "}}"); end >= 0 {
		return end + 2
	}
	return 0
}

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z':
		return letters
	case unicode.IsDigit(r):
		return digits
	case unicode.Is(unicode.Han, r):
		return han
	case unicode.IsLetter(r):
		return letters
	case strings.ContainsRune("%#&@*％＃＆＠＊", r):
		return symbol
	case r == '\n' || r == '`' || r == '～' || unicode.IsPunct(r):
		return mark
	default:
		return symbol
	}
}

// tokenEnd extends a token over its run, its accents and, for an emoji, its
// skin tone and whatever is joined to it.
func tokenEnd(s string, i int, c class) int {
	const joiner = '\u200d'
	for joined := false; i < len(s); {
		r, n := utf8.DecodeRuneInString(s[i:])
		run := (c == letters || c == digits) && classOf(r) == c
		emoji := c == symbol && (joined || r == joiner || 0x1F3FB <= r && r <= 0x1F3FF)
		if !run && !emoji && (r < utf8.RuneSelf || !unicode.IsMark(r)) {
			break
		}
		i, joined = i+n, r == joiner
	}
	return i
}

var plainMarks = map[string]string{
	"“": `"`, "”": `"`, "„": `"`, "«": `"`, "»": `"`, "「": `"`, "」": `"`, "『": `"`, "』": `"`, "《": `"`, "》": `"`,
	"‘": "'", "’": "'", "`": "'", "。": ".", "...": ".", "、": ",", "–": "-", "—": "-", "【": "[", "】": "]",
}

func fold(s string, c class) string {
	if c == han {
		return s
	}
	s = strings.ToLower(norm.NFKC.String(s))
	if plain, ok := plainMarks[s]; ok {
		return plain
	}
	if c == symbol {
		return strings.TrimSuffix(s, "\ufe0f") // the emoji presentation selector
	}
	return s
}

// Key gives the form under which equal goals are looked up: lower case, with
// widths and spacing folded, and without quotes or closing punctuation. Keys
// are stored, so the form must not change.
func Key(goal string) string {
	toks := tokenize(goal)
	for len(toks) > 1 && (toks[len(toks)-1].pause() || toks[len(toks)-1].quote()) {
		toks = toks[:len(toks)-1]
	}
	var b strings.Builder
	var prev token
	for i, t := range toks {
		apostrophe := t.glued && prev.alnum() && i+1 < len(toks) && toks[i+1].glued && toks[i+1].alnum()
		if t.quote() && !apostrophe || t.is("\n") {
			if i+1 < len(toks) && !t.glued || t.is("\n") && i+1 < len(toks) {
				toks[i+1].glued = false
			}
			continue
		}
		if b.Len() > 0 && spaced(prev, t) {
			b.WriteByte(' ')
		}
		b.WriteString(t.norm)
		prev = t
	}
	return b.String()
}

// spaced reports whether a key has a space between two tokens.
func spaced(prev, t token) bool {
	switch {
	case prev.class == han || t.class == han || t.pause():
		return false
	case prev.is(",", ";"):
		return prev.from == 0 || t.class != digits || !t.glued
	default:
		return !t.glued
	}
}

// maxTerms keeps a full-text query far below Lucene's 1,024 clauses.
const maxTerms = 256

// Terms gives the first 256 words of a text in lower case, Han by character.
// They hold only letters and digits; secret placeholders give none.
func Terms(text string) []string {
	const longest = 64 // bytes; anything longer is no word
	var terms []string
	var prev token
	for _, t := range tokenize(text) {
		word := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
				return r
			}
			return -1
		}, t.norm)
		last := len(terms) - 1
		switch {
		case !t.alnum() && t.class != han, word == "", len(word) > longest:
			t = token{class: mark}
		case t.glued && t.alnum() && prev.alnum() && last >= 0 && len(terms[last]) < longest:
			terms[last] += word
		case len(terms) == maxTerms:
			return terms
		default:
			terms = append(terms, word)
		}
		prev = t
	}
	return terms
}
