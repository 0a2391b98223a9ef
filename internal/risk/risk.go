// Package risk says which steps need a person's consent: those that pay, send,
// delete or call. It reads labels, in English and Chinese, and does no I/O.
package risk

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Kind names what a step would do. The empty Kind needs no confirmation.
type Kind string

// The built-in kinds. Configuration may add others.
const (
	Pay    Kind = "pay"
	Send   Kind = "send"
	Delete Kind = "delete"
	Call   Kind = "call"
)

// Unknown is the kind of a step whose target cannot be read. No rule gives it.
const Unknown Kind = "unknown"

// Phrases lists the built-in phrases of some kinds.
func Phrases(kinds ...Kind) []string {
	var list []string
	for _, kind := range kinds {
		list = append(list, builtinPhrases[kind]...)
	}
	return list
}

// A control's label is short. Past these lengths a label is content, such as a
// message that mentions paying, unless it opens with the phrase.
const (
	maxControlWords = 5
	maxControlHan   = 12
)

// Rules map phrases to kinds. They are immutable. A nil *Rules is Default().
type Rules struct {
	kinds    []Kind
	phrases  map[Kind][]string
	harmless []string
}

var defaults = New(nil, nil)

// Default gives the built-in rules.
func Default() *Rules { return defaults }

// New adds to the built-in rules: more phrases by kind, which may be a new
// kind, and harmless phrases, which are ignored wherever they stand in a label.
func New(phrases map[string][]string, harmless []string) *Rules {
	r := &Rules{kinds: []Kind{Pay, Delete, Send, Call}, phrases: map[Kind][]string{}}
	for kind, list := range builtinPhrases {
		r.phrases[kind] = foldAll(list)
	}
	for _, name := range slices.Sorted(maps.Keys(phrases)) {
		kind := Kind(strings.ToLower(name))
		if !slices.Contains(r.kinds, kind) {
			r.kinds = append(r.kinds, kind)
		}
		r.phrases[kind] = append(r.phrases[kind], foldAll(phrases[name])...)
	}
	r.harmless = foldAll(slices.Concat(harmless, builtinHarmless))
	return r
}

func (r *Rules) orDefault() *Rules {
	if r == nil {
		return defaults
	}
	return r
}

// Kinds lists every kind that the rules can give, gravest first.
func (r *Rules) Kinds() []Kind { return slices.Clone(r.orDefault().kinds) }

func (r *Rules) ofLabel(label string) Kind {
	text := fold(label)
	if isShort(text) {
		return r.find(text, strings.Contains)
	}
	return r.find(text, strings.HasPrefix)
}

func (r *Rules) find(folded string, match func(text, phrase string) bool) Kind {
	for _, phrase := range r.harmless {
		folded = strings.ReplaceAll(folded, phrase, " _ ")
	}
	for _, kind := range r.kinds {
		if slices.ContainsFunc(r.phrases[kind], func(p string) bool { return match(folded, p) }) {
			return kind
		}
	}
	return ""
}

// isShort leaves numbers out of the count: a price does not make a button content.
func isShort(folded string) bool {
	words, han := 0, 0
	for word := range strings.FieldsSeq(folded) {
		switch first := []rune(word)[0]; {
		case unicode.Is(unicode.Han, first):
			han++
		case unicode.IsLetter(first):
			words++
		}
	}
	return words <= maxControlWords && han <= maxControlHan
}

// fold gives lower-case words, each between spaces, with a Han character as a
// word, so that a substring match is a match of whole words.
func fold(text string) string {
	var out strings.Builder
	for _, c := range strings.ToLower(norm.NFKC.String(text)) {
		switch {
		case unicode.Is(unicode.Han, c):
			out.WriteString(" " + string(c) + " ")
		case unicode.IsLetter(c) || unicode.IsDigit(c):
			out.WriteRune(c)
		default:
			out.WriteByte(' ')
		}
	}
	return " " + strings.Join(strings.Fields(out.String()), " ") + " "
}

func foldAll(phrases []string) []string {
	var out []string
	for _, phrase := range phrases {
		if folded := fold(phrase); strings.TrimSpace(folded) != "" {
			out = append(out, folded)
		}
	}
	return out
}
