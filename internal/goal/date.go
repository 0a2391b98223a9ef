package goal

import (
	"strconv"
	"strings"
	"time"
)

var (
	monthNames, weekdayNames = calendarNames()

	nearDays = newLexicon("0|today|tonight|今天|今日", "1|tomorrow|明天|明日", "2|day after tomorrow|the day after tomorrow|后天",
		"3|大后天", "-1|yesterday|昨天|昨日", "-2|day before yesterday|the day before yesterday|前天")
	hanWeeks    = newLexicon("0|这|本|这个", "1|下|下个", "2|下下|下下个", "-1|上|上个")
	hanWeekNoun = newLexicon("周|星期|礼拜")
	namedWeeks  = newLexicon("0|this week|of this week", "1|next week|of next week", "-1|last week|of last week")
	fromNow     = newLexicon("from today|from now|later|后|之后|以后")

	// timeWords holds every word that can begin a date or time.
	timeWords = func() map[string]bool {
		words := map[string]bool{}
		for _, l := range []lexicon{nearDays, hanWeeks, hanWeekNoun, namedWeeks, dayHalves, namedTimes} {
			for w := range l {
				words[w] = true
			}
		}
		for _, m := range []map[string]int{monthNames, weekdayNames, numberWords} {
			for w := range m {
				words[w] = true
			}
		}
		for _, w := range []string{"in", "a", "coming", "half", "quarter"} {
			words[w] = true
		}
		return words
	}()
)

func calendarNames() (months, weekdays map[string]int) {
	months, weekdays = map[string]int{"sept": 9}, map[string]int{"tues": 2, "thur": 4, "thurs": 4}
	for m := time.January; m <= time.December; m++ {
		name := strings.ToLower(m.String())
		months[name], months[name[:3]] = int(m), int(m)
	}
	for d := time.Sunday; d <= time.Saturday; d++ {
		name := strings.ToLower(d.String())
		weekdays[name], weekdays[name[:3]] = int(d), int(d)
	}
	return months, weekdays
}

func blankMoment(i int) moment { return moment{span: span{i, i}, fields: noFields} }

// offsetAt reads a phrase of a lexicon whose senses are numbers.
func (t *text) offsetAt(l lexicon, i int) (offset, width int) {
	sense, width := l.at(t.toks, i)
	offset, err := strconv.Atoi(sense)
	if err != nil || t.tok(i).class == digits || t.tok(i).class == symbol || t.tok(i).class == mark {
		return 0, 0
	}
	return offset, width
}

// dateAt reads a date that begins at token i.
func (t *text) dateAt(i int) (moment, bool) {
	if m, ok := t.weekdayAt(i); ok {
		// "Friday, March 5" is the date, with its weekday as one more part.
		if full, ok := t.calendarDateAt(t.past(m.to, ",")); ok && m.anchor == coming {
			full.from = i
			full.set(weekday, m.fields[weekday], m.parts[0].span)
			return full, true
		}
		return m, true
	}
	if m, ok := t.calendarDateAt(i); ok {
		open := t.past(m.to, "(")
		if w, ok := t.weekdayAt(open); ok && w.anchor == coming && (open == m.to || t.tok(w.to).is(")")) {
			m.set(weekday, w.fields[weekday], w.parts[0].span)
			if open < w.from || t.tok(open-1).is("(") {
				m.to++
			}
		}
		return m, true
	}
	return t.offsetDateAt(i)
}

// past steps over token i if it is one of the given words.
func (t *text) past(i int, norms ...string) int {
	if t.tok(i).is(norms...) {
		return i + 1
	}
	return i
}

func (t *text) calendarDateAt(i int) (moment, bool) {
	for _, parse := range []func(int) (moment, bool){t.hanDateAt, t.numericDateAt, t.namedDateAt} {
		if m, ok := parse(i); ok {
			_, valid := m.fields.date()
			return m, valid || m.fields[day] == unset
		}
	}
	return moment{}, false
}

func (t *text) yearAt(i int) (int, bool) {
	y, _ := t.number(i)
	return y, t.tok(i).class == digits && 1900 <= y && y < 2200
}

// hanDateAt reads 2026年3月5日 or 三月五号.
func (t *text) hanDateAt(i int) (moment, bool) {
	m := blankMoment(i)
	if y, ok := t.yearAt(i); ok && t.tok(i+1).is("年") {
		m.set(year, y, span{i, i + 1})
		i += 2
	}
	mo, n := t.number(i)
	if n == 0 || mo < 1 || mo > 12 || !t.tok(i+n).is("月") {
		return m, false
	}
	m.set(month, mo, span{i, i + n})
	i += n + 1
	m.to = i
	if d, n := t.number(i); n > 0 {
		m.set(day, d, span{i, i + n})
		m.to = t.past(m.to, "日", "号")
	}
	return m, len(m.parts) > 1
}

// numericDateAt reads 2026-03-05, 3/5/2026, 5.3.2026 or 3/5/26.
func (t *text) numericDateAt(i int) (moment, bool) {
	m := blankMoment(i)
	sep := t.tok(i + 1)
	if !sep.is("-", "/", ".") || t.tok(i+3).norm != sep.norm {
		return m, false
	}
	var v [3]int
	for k := range v {
		var n int
		if v[k], n = t.number(i + 2*k); n == 0 || t.tok(i+2*k).class != digits || k > 0 && !t.tok(i+2*k).glued {
			return m, false
		}
	}
	order := [3]role{month, day, year}
	_, yearFirst := t.yearAt(i)
	_, yearLast := t.yearAt(i + 4)
	switch {
	case yearFirst:
		order = [3]role{year, month, day}
	case !yearLast && (!sep.is("/") || len(t.tok(i+4).norm) != 2):
		return m, false
	case v[0] > 12 || sep.is("."):
		order = [3]role{day, month, year}
	default:
		m.either = v[1] <= 12 && v[0] != v[1]
	}
	if !yearFirst && !yearLast {
		v[2] += 2000
	}
	for k, r := range order {
		m.set(r, v[k], span{i + 2*k, i + 2*k + 1})
	}
	return m, true
}

// dayAt reads "5" or "5th", unless it begins a time.
func (t *text) dayAt(i int) (value int, at span, ok bool) {
	value, _ = t.number(i)
	at = span{i, i + 1}
	if t.tok(i+1).glued && t.tok(i+1).is("st", "nd", "rd", "th") {
		at.to++
	}
	_, clock := t.clockAt(i)
	return value, at, t.tok(i).class == digits && 1 <= value && value <= 31 && !clock
}

// namedDateAt reads "March 5, 2026", "the 5th of March" or "March 2026".
func (t *text) namedDateAt(i int) (moment, bool) {
	m := blankMoment(i)
	if d, at, ok := t.dayAt(t.past(i, "the")); ok {
		m.set(day, d, at)
		i = t.past(at.to, "of")
	}
	mo, ok := monthNames[t.tok(i).norm]
	if !ok {
		return m, false
	}
	m.set(month, mo, span{i, i + 1})
	if d, at, ok := t.dayAt(t.past(t.past(m.to, "."), "the")); ok && m.fields[day] == unset {
		m.set(day, d, at)
	}
	i = t.past(m.to, ",")
	if y, ok := t.yearAt(i); ok {
		m.set(year, y, span{i, i + 1})
	}
	return m, len(m.parts) > 1
}

// bareDayAt reads the day that ends a range.
func (t *text) bareDayAt(i int) (moment, bool) {
	m := blankMoment(i)
	d, at, ok := t.dayAt(t.past(i, "the"))
	m.set(day, d, at)
	m.to = t.past(m.to, "日", "号")
	return m, ok
}

// weekdayAt reads "Friday", "next Friday", "Friday next week", 周五 or 下周五.
func (t *text) weekdayAt(i int) (moment, bool) {
	m := blankMoment(i)
	m.anchor = coming
	if t.tok(i).class == han {
		if weeks, n := t.offsetAt(hanWeeks, i); n > 0 {
			m.anchor, m.offset, i = inWeeks, weeks, i+n
		}
		n := hanWeekNoun.span(t.toks, i)
		d := numberWords[t.tok(i+n).norm]
		m.set(weekday, d, span{i, i + n + 1})
		return m, n > 0 && (1 <= d && d <= 6 && t.tok(i+n).class == han || t.tok(i+n).is("日", "天"))
	}
	switch weeks, n := t.offsetAt(namedWeeks, i); {
	case n > 0 && !t.tok(i).is("of"):
		m.anchor, m.offset, i = inWeeks, weeks, t.past(i+n, "on")
	case t.tok(i).is("next"):
		m.anchor, i = next, i+1
	case t.tok(i).is("last"):
		m.anchor, i = previous, i+1
	default:
		i = t.past(t.past(i, "this", "the"), "coming")
	}
	d, ok := weekdayNames[t.tok(i).norm]
	m.set(weekday, d, span{i, i + 1})
	if weeks, n := t.offsetAt(namedWeeks, m.to); n > 0 && m.anchor == coming {
		m.anchor, m.offset, m.to = inWeeks, weeks, m.to+n
	} else if t.tok(m.to).is("after") && t.tok(m.to+1).is("next") {
		m.anchor, m.to = vague, m.to+2
	}
	ok = ok && (m.anchor == vague || !t.tok(m.from).is("the"))
	return m, ok
}

// offsetDateAt reads "tomorrow", "in two weeks", "3 days from today" or 三天后.
func (t *text) offsetDateAt(i int) (moment, bool) {
	m := blankMoment(i)
	m.anchor = inDays
	if days, n := t.offsetAt(nearDays, i); n > 0 {
		m.offset, m.to = days, i+n
		return m, true
	}
	at := t.past(i, "in")
	count, n := t.number(at)
	if t.tok(at).is("a") {
		count, n = 1, 1
	}
	unit := t.past(at+n, "个")
	switch {
	case n == 0 || count > 3660:
		return m, false
	case t.tok(unit).is("day", "days", "天"):
		m.offset, m.to = count, unit+1
	case t.tok(unit).is("week", "weeks") || hanWeekNoun.has(t.toks, unit):
		m.offset, m.to = 7*count, unit+max(1, hanWeekNoun.span(t.toks, unit))
	default:
		return m, false
	}
	if t.tok(m.to).is("ago", "前") {
		m.offset, m.to = -m.offset, m.to+1
		return m, true
	}
	tail := fromNow.span(t.toks, m.to)
	m.to += tail
	return m, tail > 0 || at > i
}
