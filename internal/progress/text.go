package progress

import (
	"net/mail"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold gives the form in which texts are compared: case, width and spacing
// do not count.
func Fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(text))), " ")
}

// Holds reports whether part stands in text as whole words, so that "3" is not
// found in "13:00".
func Holds(text, part string) bool { return index(Fold(text), Fold(part)) >= 0 }

// Replace puts with in place of every whole-word occurrence of part.
func Replace(text, part, with string) string {
	var out strings.Builder
	for i := index(text, part); i >= 0; i = index(text, part) {
		out.WriteString(text[:i] + with)
		text = text[i+len(part):]
	}
	return out.String() + text
}

func index(text, part string) int {
	if part == "" {
		return -1
	}
	for from := 0; ; {
		i := strings.Index(text[from:], part)
		if i < 0 {
			return -1
		}
		i += from
		if end := i + len(part); !splitsWord(text[:i], text[i:]) && !splitsWord(text[:end], text[end:]) {
			return i
		}
		from = i + 1
	}
}

// splitsWord reports whether a cut between left and right falls inside a word
// or a number such as 12.50. Scripts without spaces can be cut anywhere.
func splitsWord(left, right string) bool {
	before, n := utf8.DecodeLastRuneInString(left)
	after, m := utf8.DecodeRuneInString(right)
	if wordy(before) && wordy(after) {
		return true
	}
	earlier, _ := utf8.DecodeLastRuneInString(left[:len(left)-n])
	later, _ := utf8.DecodeRuneInString(right[m:])
	joins := func(a, mark, b rune) bool {
		return unicode.IsDigit(a) && strings.ContainsRune(".,:", mark) && unicode.IsDigit(b)
	}
	return joins(earlier, before, after) || joins(before, after, later)
}

func wordy(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// spelledAs gives value as text spells it, since a model may change its case.
func spelledAs(text, value string) string {
	if strings.Contains(text, value) {
		return value
	}
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(value))
	if err != nil {
		return value
	}
	if found := pattern.FindString(text); found != "" {
		return found
	}
	return value
}

var (
	phoneForm = regexp.MustCompile(`^\+?[\d ().-]{3,24}$`)
	timeForm  = regexp.MustCompile(`\d|noon|midnight|o'clock|[点时]`)
	dateForm  = regexp.MustCompile(`\d|day|tomorrow|tonight|\b(mon|tue|wed|thu|fri|sat|sun)|[天日周号期]`)
	notDigit  = regexp.MustCompile(`\D`)
	truths    = map[string]string{"true": "true", "yes": "true", "是": "true", "false": "false", "no": "false", "否": "false"}
)

// maxMomentBytes is room for "Wednesday, 30 September 2026 at 10:30 PM", and
// too little for a whole message passed off as a date.
const maxMomentBytes = 48

// OrText gives the type that t means.
func (t Type) OrText() Type {
	if t == "" {
		return Text
	}
	return t
}

// Admits reports whether value can be of the type.
func (t Type) Admits(value string) bool {
	_, ok := t.canonical(value)
	return ok
}

// canonical gives a form in which two spellings of one value agree.
func (t Type) canonical(value string) (string, bool) {
	value = Fold(value)
	switch t {
	case Number:
		n, ok := number(value)
		return strconv.FormatFloat(n, 'f', -1, 64), ok
	case Phone:
		digits := notDigit.ReplaceAllString(value, "")
		return digits, digits != "" && phoneForm.MatchString(value)
	case Email:
		address, err := mail.ParseAddress(value)
		return value, err == nil && address.Address == value
	case Boolean:
		truth, ok := truths[value]
		return truth, ok
	case Date:
		return value, len(value) <= maxMomentBytes && dateForm.MatchString(value)
	case Time:
		return strings.ReplaceAll(value, " ", ""), len(value) <= maxMomentBytes && timeForm.MatchString(value)
	default:
		return value, value != ""
	}
}

func (t Type) same(a, b string) bool {
	x, okX := t.canonical(a)
	y, okY := t.canonical(b)
	return okX && okY && x == y
}

// appStem is how much of an app's name is looked for in a package, so that
// "Messages" finds com.android.messaging.
const appStem = 5

// NamesApp reports whether app, a name or a package, plausibly means pkg.
func NamesApp(app, pkg string) bool {
	app, pkg = Fold(app), Fold(pkg)
	if app == "" || strings.Contains(app, ".") {
		return app == pkg
	}
	for word := range strings.FieldsSeq(app) {
		if !strings.Contains(pkg, word[:min(len(word), appStem)]) {
			return false
		}
	}
	return true
}
