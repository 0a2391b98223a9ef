package goal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// respell writes other fields in the layout of a moment of t. It fails when
// the layout needs a field that is not known, or has no place for one.
func (t *text) respell(layout *moment, f fields) (string, bool) {
	if _, ok := layout.part(minute); layout.clock && !ok && f[minute] != layout.fields[minute] {
		return "", false
	}
	parts := slices.Clone(layout.parts)
	slices.SortFunc(parts, func(a, b part) int { return a.from - b.from })
	var b strings.Builder
	at := t.toks[layout.from].from
	for _, p := range parts {
		if f[p.role] == unset {
			return "", false
		}
		b.WriteString(t.src[at:t.toks[p.from].from])
		b.WriteString(t.spellField(p, f, t.padded(layout, p)))
		at = t.toks[p.to-1].to
	}
	b.WriteString(t.src[at:t.toks[layout.to-1].to])
	return b.String(), len(parts) > 0
}

// padded reports whether a layout writes a field with a leading zero. A field
// of 10 or more does not show it, so its neighbours and custom decide.
func (t *text) padded(layout *moment, p part) bool {
	shows := func(p part) (padded, known bool) {
		n := t.toks[p.from].norm
		return n[0] == '0' && len(n) == 2, t.toks[p.from].class == digits && (len(n) == 1 || n[0] == '0')
	}
	if padded, known := shows(p); known && (padded || p.role != minute) {
		return padded
	}
	if layout.clock {
		return p.role == minute && t.tok(p.from-1).class != han || p.role == hour && t.tok(p.to).is(":")
	}
	for _, other := range layout.parts {
		if padded, known := shows(other); known {
			return padded
		}
	}
	return t.tok(layout.from+1).is("-", "/", ".") && t.toks[layout.from].class == digits
}

// spellField writes one field as the part writes its own.
func (t *text) spellField(p part, f fields, pad bool) string {
	v, old, first := f[p.role], t.raw(p.span), t.toks[p.from]
	switch {
	case p.role == half:
		return spellHalf(old, first, f)
	case p.role == weekday && first.class == han:
		return t.raw(span{p.from, p.to - 1}) + append([]string{"日"}, hanDigits[1:]...)[v]
	case p.role == weekday:
		return nameLike(old, time.Weekday(v).String(), !strings.HasSuffix(first.norm, "day"))
	case first.class == han:
		return hanNumber(v)
	case p.role == month && first.class == letters:
		return nameLike(old, time.Month(v).String(), len(first.norm) == 3 && first.norm != "may" || first.norm == "sept")
	case p.role == day && p.len() == 2:
		return strconv.Itoa(v) + ordinalSuffix(v)
	case p.role == year && len(first.norm) == 2:
		return fmt.Sprintf("%02d", v%100)
	case pad:
		return fmt.Sprintf("%02d", v)
	default:
		return strconv.Itoa(v)
	}
}

func spellHalf(old string, first token, f fields) string {
	if first.class == han {
		if sense, _ := dayHalves.at(tokenize(old), 0); (sense == "pm") == (f[half] == 1) && !first.is("晚", "中", "傍", "凌") {
			return old
		}
		return []string{"上午", "下午"}[f[half]]
	}
	name := []string{"AM", "PM"}[f[half]]
	if strings.Contains(old, ".") {
		name = name[:1] + ".M."
	}
	if !first.upper {
		return strings.ToLower(name)
	}
	return name
}

// nameLike writes a capitalised name in the case of another.
func nameLike(old, name string, short bool) string {
	if short {
		name = name[:3]
	}
	switch old {
	case strings.ToUpper(old):
		return strings.ToUpper(name)
	case strings.ToLower(old):
		return strings.ToLower(name)
	default:
		return name
	}
}
