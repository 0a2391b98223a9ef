package goal

import (
	"slices"
	"strconv"
	"strings"
)

var (
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens      = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	hanDigits = strings.Fields("零 一 二 三 四 五 六 七 八 九")

	numberWords = func() map[string]int {
		words := map[string]int{"两": 2, "十": 10}
		for i, w := range smallNumbers {
			words[w] = i
		}
		for i, w := range tens {
			words[w] = 20 + 10*i
		}
		for i, w := range hanDigits {
			words[w] = i
		}
		return words
	}()
)

// number reads a whole number at token i, in digits or, below 100, in words.
// It gives the number of tokens read, which is 0 when there is none.
func (t *text) number(i int) (value, width int) {
	k := t.tok(i)
	if k.class == digits {
		if v, err := strconv.ParseInt(k.norm, 10, 32); err == nil {
			return int(v), 1
		}
		return 0, 0
	}
	value, ok := numberWords[k.norm]
	if !ok {
		return 0, 0
	}
	width = 1
	if k.class == han && value < 10 && t.tok(i+1).is("十") {
		value, width = value*10, 2
	}
	if value%10 != 0 || k.class != han && value < 20 {
		return value, width
	}
	next := i + width
	if k.class != han && t.tok(next).is("-") {
		next++
	}
	if ones := numberWords[t.tok(next).norm]; 0 < ones && ones < 10 && t.tok(next).class == k.class {
		return value + ones, next + 1 - i
	}
	return value, width
}

// wholeNumber reads a span that is one whole number and nothing else.
func (t *text) wholeNumber(s span) (int, bool) {
	value, width := t.number(s.from)
	return value, width > 0 && width == s.len()
}

// numeric reports whether a span is an amount or a phone number: digits with
// only signs and punctuation around them.
func (t *text) numeric(s span) bool {
	return t.count(s, digits) > 0 &&
		!slices.ContainsFunc(t.in(s), func(k token) bool { return k.class == letters || k.class == han })
}

// measure reads a span that is a number and a unit of time.
func (t *text) measure(s span) (value int, unit string, ok bool) {
	value, width := t.number(s.from)
	unit, n := units.at(t.toks, s.from+width)
	return value, unit, width > 0 && n > 0 && width+n == s.len()
}

func hanNumber(v int) string {
	if v < 10 {
		return hanDigits[v]
	}
	s := "十"
	if v >= 20 {
		s = hanDigits[v/10%10] + s
	}
	if v%10 > 0 {
		s += hanDigits[v%10]
	}
	return s
}

func ordinalSuffix(v int) string {
	if v%10 >= 1 && v%10 <= 3 && v/10 != 1 {
		return []string{"st", "nd", "rd"}[v%10-1]
	}
	return "th"
}
