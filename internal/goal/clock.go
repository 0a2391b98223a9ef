package goal

var (
	dayHalves = newLexicon("am|a.m.|a.m|in the morning|上午|早上|早晨|凌晨|清晨",
		"pm|p.m.|p.m|in the afternoon|in the evening|下午|晚上|傍晚|中午")
	namedTimes = newLexicon("noon|midday|12 noon", "midnight")
	onTheHour  = newLexicon("o'clock|oclock")
)

// halfAt reads AM or PM at token i.
func (t *text) halfAt(i int) (value, width int) {
	sense, width := dayHalves.at(t.toks, i)
	if sense == "pm" {
		return 1, width
	}
	return 0, width
}

// clockAt reads a time of day that begins at token i: 17:30, 5:30 PM, 5pm,
// 17h, half past five, noon, 下午5点半.
func (t *text) clockAt(i int) (moment, bool) {
	m := blankMoment(i)
	m.clock, m.fields[minute] = true, 0
	if sense, n := namedTimes.at(t.toks, i); n > 0 {
		m.to = i + n
		if sense == "noon" {
			return m, m.setHour(12)
		}
		return m, m.setHour(0)
	}
	if v, n := t.halfAt(i); n > 0 && t.tok(i).class == han {
		m.set(half, v, span{i, i + n})
		i += n
	}
	spoken := t.tok(i).is("half", "quarter") && t.tok(i+1).is("past")
	if spoken {
		m.fields[minute] = map[string]int{"half": 30, "quarter": 15}[t.tok(i).norm]
		i += 2
	}
	h, n := t.number(i)
	if n == 0 || t.tok(i).class == digits && len(t.tok(i).norm) > 2 {
		return m, false
	}
	at := span{i, i + n}
	m.to = at.to
	marked := t.minutesAt(&m) || spoken
	if v, n := t.halfAt(m.to); n > 0 && m.fields[half] == unset && t.tok(m.to).class != han {
		m.set(half, v, span{m.to, m.to + n})
		marked = true
	}
	if m.fields[half] == unset || h > 12 {
		m.parts = append(m.parts, part{at, hour})
		return m, marked && m.setHour(h)
	}
	m.parts = append(m.parts, part{at, hour12})
	switch first := t.tok(m.from); {
	case first.is("晚") && h == 12: // midnight, of a day that is not said
		return m, false
	case first.is("中") && h == 11:
		return m, marked && m.setHour(h)
	}
	return m, marked && m.setHour(h%12+12*m.fields[half])
}

// minutesAt reads what follows the hour, and reports whether it marks a time.
func (t *text) minutesAt(m *moment) bool {
	i := m.to
	twoDigits := t.tok(i+1).glued && t.tok(i+1).class == digits && len(t.tok(i+1).norm) == 2
	v, n := t.number(i + 1)
	switch k := t.tok(i); {
	case k.glued && k.is(":", "h") && twoDigits:
		m.set(minute, v, span{i + 1, i + 2})
	case k.glued && k.is("h"):
		m.to++
	case onTheHour.has(t.toks, i):
		m.to += onTheHour.span(t.toks, i)
	case !k.is("点", "时"):
		return false
	case t.tok(i + 1).is("半"):
		m.fields[minute], m.to = 30, i+2
	case n > 0 && t.tok(i+1+n).is("刻"):
		m.fields[minute], m.to = 15*v, i+n+2
	case n > 0 && (t.tok(i+1).class == digits || v >= 10 || t.tok(i+1+n).is("分")):
		m.set(minute, v, span{i + 1, i + 1 + n})
		m.to = t.past(m.to, "分")
	default:
		m.to = t.past(i+1, "整", "钟")
	}
	return true
}

func (m *moment) setHour(h int) bool {
	m.fields[hour], m.fields[hour12], m.fields[half] = h, (h+11)%12+1, h/12
	return h < 24 && m.fields[minute] < 60
}
