package screen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold gives text in the form in which labels are compared: lower case,
// compatibility characters resolved, typography undone, spaces collapsed, no
// trailing ellipsis.
func Fold(text string) string {
	text = strings.Join(strings.Fields(strings.Map(plain, norm.NFKC.String(text))), " ")
	if cut := strings.TrimRight(text, ".:! "); cut != "" {
		return cut
	}
	return text
}

// plain gives a character as a person would type it, in lower case. Android sets
// "Wi‑Fi" with a hyphen that does not break, and wraps names and numbers in
// invisible marks of direction.
func plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case r == '‐':
		return '-'
	case r == '‘', r == '’':
		return '\''
	case r == '“', r == '”':
		return '"'
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return unicode.ToLower(r)
}

var calendarWords = func() map[string]bool {
	words := map[string]bool{"am": true, "pm": true, "today": true, "tomorrow": true, "yesterday": true, "sept": true}
	for name := range strings.FieldsSeq("january february march april may june july august september october november december " +
		"monday tuesday wednesday thursday friday saturday sunday") {
		words[name], words[name[:3]] = true, true
	}
	return words
}()

var chineseCalendar = regexp.MustCompile(`(?:周|星期)[一二三四五六日天]|[一二三四五六七八九十]+月|[上下]午|[今明昨]天`)

// Mask folds text and writes each stretch of numbers and date words as "#",
// so that a live count or a clock leaves a label the same.
func Mask(text string) string {
	text = Fold(text)
	if strings.ContainsAny(text, "周期月午天") {
		text = chineseCalendar.ReplaceAllString(text, "0")
	}
	out := make([]byte, 0, len(text))
	live := -1 // the end of the last "#" in out, while only punctuation follows it
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsLetter(r) {
			if size = strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }); size < 0 {
				size = len(text)
			}
		}
		piece := text[:size]
		text = text[size:]
		switch {
		case unicode.IsDigit(r) || calendarWords[piece]:
			if live < 0 {
				out = append(out, '#')
				live = len(out)
			}
			out = out[:live]
		case unicode.IsLetter(r):
			out, live = append(out, piece...), -1
		default:
			out = append(out, piece...)
		}
	}
	return string(out)
}

// Headline picks the text that names a thing: the first that is words rather
// than a count, a badge or an icon's glyph.
func Headline(texts []string) string {
	for _, text := range texts {
		letters, digits := 0, 0
		for _, r := range text {
			switch {
			case unicode.Is(unicode.Han, r):
				letters += 2
			case unicode.IsLetter(r):
				letters++
			case unicode.IsDigit(r):
				digits++
			}
		}
		if letters >= 2 && letters > digits {
			return text
		}
	}
	if len(texts) == 0 {
		return ""
	}
	return texts[0]
}

// Text gives the app's visible text, a line a node, without passwords.
func (s *Screen) Text() string { return strings.Join(s.Texts(), "\n") }

// Texts gives the app's visible texts in document order, without passwords.
func (s *Screen) Texts() []string {
	var texts []string
	for i := range s.Nodes {
		if n := &s.Nodes[i]; n.shown() && !n.Password {
			texts = append(texts, n.texts()...)
		}
	}
	return texts
}

// Compact describes the app's elements for a model or a person, a line each:
//
//	[4] input "First name" value="Amir" focused
//
// The number is Element.Index. Text is quoted, so it cannot forge a line.
func (s *Screen) Compact() string {
	var out strings.Builder
	for i := range s.Elements {
		if e := &s.Elements[i]; !e.Chrome {
			fmt.Fprintf(&out, "[%d] %s\n", e.Index, e.Describe())
		}
	}
	return out.String()
}

// Describe gives the element's line of Compact, without its number.
func (e *Element) Describe() string {
	const longest = 300
	parts := []string{string(e.Kind)}
	if e.Label != "" {
		parts = append(parts, strconv.Quote(Clip(e.Label, longest)))
	}
	for _, text := range e.Texts {
		if text != e.Label && e.Kind != Input {
			parts = append(parts, strconv.Quote(Clip(text, longest)))
		}
	}
	if e.Value != "" && e.Value != e.Label && !e.Password {
		parts = append(parts, "value="+strconv.Quote(Clip(e.Value, longest)))
	}
	for _, state := range []struct {
		is   bool
		word string
	}{
		{e.Kind == Switch && e.Checked, "on"}, {e.Kind == Switch && !e.Checked, "off"},
		{e.Password, "password"}, {e.Focused && e.Kind == Input, "focused"}, {e.Disabled, "disabled"},
	} {
		if state.is {
			parts = append(parts, state.word)
		}
	}
	return strings.Join(parts, " ")
}

// Clip shortens text to at most n characters, marking a cut with an ellipsis.
func Clip(text string, n int) string {
	if utf8.RuneCountInString(text) <= n {
		return text
	}
	return string([]rune(text)[:n-1]) + "…"
}
