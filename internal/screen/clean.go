package screen

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var (
	references  = regexp.MustCompile(`&#(?:x[0-9a-fA-F]+|[0-9]+);(?:&#(?:x[0-9a-fA-F]+|[0-9]+);)*`)
	dollarInTag = regexp.MustCompile(`</?[\w.]+\$[\w.$]*`)
)

// clean mends what dumpers write and encoding/xml refuses or misreads: emoji
// as two surrogate references, control characters, bad UTF-8, and the "$" of
// an inner class in a tag.
func clean(dump string) string {
	if mayBeIllegal(dump) {
		dump = strings.Map(legal, dump)
	}
	if strings.Contains(dump, "&#") {
		dump = references.ReplaceAllStringFunc(dump, mendReferences)
	}
	if strings.Contains(dump, "$") {
		dump = dollarInTag.ReplaceAllStringFunc(dump, func(tag string) string { return strings.ReplaceAll(tag, "$", ".") })
	}
	return dump
}

// mayBeIllegal spares most dumps a call for each character. U+FFFE and U+FFFF begin with EF BF.
func mayBeIllegal(dump string) bool {
	for i := range len(dump) {
		if isControl(rune(dump[i])) {
			return true
		}
	}
	return !utf8.ValidString(dump) || strings.Contains(dump, "\xef\xbf")
}

// isControl reports whether r is a control character that XML forbids.
func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' }

func legal(r rune) rune {
	if isControl(r) || r == 0xFFFE || r == 0xFFFF || !utf8.ValidRune(r) {
		return utf8.RuneError
	}
	return r
}

// mendReferences rewrites a run of numeric references with pairs joined.
func mendReferences(run string) string {
	var runes []rune
	for reference := range strings.SplitSeq(strings.TrimSuffix(run, ";"), ";") {
		digits, base := reference[len("&#"):], 10
		if hex, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hex, 16
		}
		code, _ := strconv.ParseInt(digits, base, 32) // an overflow gives the largest value, which is illegal too
		r := rune(code)
		if last := len(runes) - 1; last >= 0 && utf16.DecodeRune(runes[last], r) != utf8.RuneError {
			runes[last] = utf16.DecodeRune(runes[last], r)
			continue
		}
		runes = append(runes, r)
	}
	var out strings.Builder
	for _, r := range runes {
		out.WriteString("&#" + strconv.Itoa(int(legal(r))) + ";")
	}
	return out.String()
}
