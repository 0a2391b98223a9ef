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
