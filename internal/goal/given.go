package goal

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/waymark/waymark/internal/memory"
)

// givenValues explains a run by values that someone states, with no goal: a
// template's, an operator's or a model's. They are read as the pieces of one
// sentence, so that all that holds for a goal's values holds for them.
type givenValues struct {
	*Pattern
	names, texts []string
}

// pieceBreak parts the values. It is a symbol, so that no match runs across it.
const pieceBreak = " \u241e "

// readValues reads values as they are: nothing in them is a verb or a courtesy.
func readValues(values ...string) *sentence {
	s := &sentence{text: newText(strings.Join(values, pieceBreak)), pieces: []span{}}
	s.notes, s.moments = make([]note, len(s.toks)), s.scanMoments()
	for i, t := range s.toks {
		s.notes[i] = note{sense: t.norm, width: 1, pair: -1, quoted: true}
		if t.class == mark {
			s.notes[i].soft = punctuation
		}
	}
	i, at := 0, 0
	for _, v := range values {
		for i < len(s.toks) && s.toks[i].from < at {
			i++
		}
		piece := span{i, i}
		for i < len(s.toks) && s.toks[i].from < at+len(v) {
			i++
		}
		piece.to, at = i, at+len(v)+len(pieceBreak)
		s.pieces = append(s.pieces, piece)
		if sense, n := states.at(s.toks, piece.from); n > 0 && n == piece.len() {
			s.notes[piece.from].state, s.notes[piece.from].width = map[string]int8{"on": 1, "off": -1}[sense], n
		}
	}
	return s
}

var states = newLexicon("on|true|yes|enable|enabled|turn on|switch on|开|开启|打开|启用",
	"off|false|no|disable|disabled|turn off|switch off|关|关闭|关掉|禁用")

func explainGiven(texts []string, now time.Time, uses []Use) *givenValues {
	return &givenValues{Pattern: analyze(readValues(texts...), memory.Task{Now: now}, uses), texts: texts, names: make([]string, len(texts))}
}

func nameValues(task memory.Task, uses []Use) *givenValues {
	names := slices.Sorted(maps.Keys(task.Values))
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = task.Values[name]
	}
	g := explainGiven(texts, task.Now, uses)
	g.names = names
	return g
}

// bind gives the binding for new texts, one for each value; nil where the new
// text is not known. Its Values are the given ones, in their order.
func (g *givenValues) bind(texts []*string, now time.Time) Binding {
	fills := map[*slot]fill{}
	lost := make([]bool, len(texts))
	for i, piece := range g.goal.pieces {
		if texts[i] != nil {
			lost[i] = !g.fillPiece(fills, piece, readValues(*texts[i]))
		}
	}
	b := g.resolve(fills, now)
	inner := b.Values
	b.Values = make([]BoundValue, len(texts))
	for i, piece := range g.goal.pieces {
		v := BoundValue{Value: Value{Name: g.names[i], Text: g.texts[i]}}
		if texts[i] != nil {
			v.New = *texts[i]
		}
		used := false
		for _, s := range g.slots {
			if piece.holds(s.span) {
				used = true
				v.Steps = append(v.Steps, s.steps...)
				v.Changed, v.Partial = v.Changed || inner[s.index].Changed, v.Partial || inner[s.index].Partial
			}
		}
		if !used || lost[i] {
			v.Changed = texts[i] == nil || Key(v.New) != Key(v.Text)
			v.Partial = v.Changed
		}
		slices.Sort(v.Steps)
		v.Steps = slices.Compact(v.Steps)
		b.Values[i] = v
	}
	return b
}

// fillPiece shares one new value among the slots of the old one. It fails when
// they differ where no step reaches.
func (g *givenValues) fillPiece(fills map[*slot]fill, piece span, value *sentence) bool {
	els := g.compile(piece)
	if len(els) == 1 && els[0].span == piece && len(els[0].slots) == 1 && len(value.toks) > 0 {
		s := els[0].slots[0]
		f := fill{in: value, span: value.all()}
		if s.moment != nil {
			f.moment = value.momentOf(f.span, s.moment.clock)
		}
		fills[s] = f
		return true
	}
	work := 0
	al, ok := (&aligner{p: g.Pattern, els: els, new: value, end: len(value.toks), work: &work, trusted: true}).align()
	maps.Copy(fills, al.fills)
	return ok
}

// Substitute binds by given values alone, with no goal involved. Its Values are
// the params, in their order; one that changes but that no step uses is Partial.
// No present is known here, so give dates as dates.
func Substitute(uses []Use, params []memory.Parameter) Binding {
	return related(substitute(uses, params, time.Time{}, time.Time{}), 1)
}

func substitute(uses []Use, params []memory.Parameter, then, now time.Time) Binding {
	olds, news := make([]string, len(params)), make([]*string, len(params))
	for i := range params {
		olds[i], news[i] = params[i].Old, &params[i].New
	}
	return explainGiven(olds, then, uses).bind(news, now)
}

// bindByName binds two tasks of one template by their named values, which
// override what the goals gave.
func (p *Pattern) bindByName(task memory.Task, goal *sentence, inferred Binding) Binding {
	texts := make([]*string, len(p.named.names))
	for i, name := range p.named.names {
		if text, ok := task.Values[name]; ok {
			texts[i] = &text
		}
	}
	aligned := inferred.Relation == memory.SameTask || inferred.Relation == memory.SameTemplate
	if inferred.Relation == memory.SameApp {
		inferred = p.unrelated(goal, true)
	}
	named := p.named.bind(texts, task.Now)
	// Where a name is missing or its use unclear, the goals may know better.
	unclear := map[int]bool{}
	for _, r := range named.Uses {
		if theirs := inferred.Resolve(Use{Step: r.Step, Kind: r.Kind, Text: r.Text}); r.To.Kind == Unknown && aligned {
			unclear[r.Step] = theirs.Kind == Replaced || theirs.Kind == Kept && namesAgree(named, inferred, r.Step)
		}
	}
	named.Uses = slices.DeleteFunc(named.Uses, func(r Resolved) bool { return unclear[r.Step] })
	named.Values = slices.DeleteFunc(named.Values, func(v BoundValue) bool {
		if len(v.Steps) == 0 {
			// A value that no step shows is accounted for if the goals are, and changed with it.
			return !v.Changed || aligned && (v.New == "" || inferred.Relation == memory.SameTemplate)
		}
		return !slices.ContainsFunc(v.Steps, func(step int) bool { return !unclear[step] })
	})
	b := overlay(named, inferred)
	for _, name := range slices.Sorted(maps.Keys(task.Values)) {
		if _, known := p.task.Values[name]; !known && !aligned && task.Values[name] != "" {
			b.Values = append(b.Values, BoundValue{Value: Value{Name: name}, New: task.Values[name], Changed: true, Partial: true})
		}
	}
	b = related(b, 1)
	if inferred.Relation == memory.SameFamily {
		b.Relation, b.Score = inferred.Relation, inferred.Score
	}
	return b
}

// namesAgree reports whether each named value of a step that has a new text is
// one that the goal has too, so that the goals' account of the step can stand.
func namesAgree(named, inferred Binding, step int) bool {
	return !slices.ContainsFunc(named.Values, func(v BoundValue) bool {
		return slices.Contains(v.Steps, step) && v.New != "" && v.Changed &&
			!slices.ContainsFunc(inferred.Values, func(o BoundValue) bool { return o.New == v.New })
	})
}

// overlay adds to a binding what another says of the uses that it leaves Plain.
func overlay(top, under Binding) Binding {
	covered := map[int]bool{}
	for _, r := range top.Uses {
		covered[r.Step] = true
	}
	b := Binding{Uses: slices.Clone(top.Uses), Values: slices.Clone(top.Values)}
	for _, r := range under.Uses {
		i := slices.IndexFunc(top.Uses, func(o Resolved) bool { return o.Step == r.Step && o.Kind == r.Kind && o.Text == r.Text })
		switch {
		case i < 0:
			b.Uses = append(b.Uses, r)
		case r.Kind == Switched && top.Uses[i].To.Kind != Unknown:
			// A switch has two values, its name and its state, and each may come from either.
			b.Uses[i].To = mergeSwitch(top, r, top.Uses[i].To)
		}
	}
	for _, v := range under.Values {
		known := slices.ContainsFunc(top.Values, func(o BoundValue) bool { return strings.Contains(Key(o.Text), Key(v.Text)) })
		_, state := states.at(tokenize(v.Text), 0)
		if !known && (v.Partial || state > 0 && v.New != "" || slices.ContainsFunc(v.Steps, func(step int) bool { return !covered[step] })) {
			b.Values = append(b.Values, v)
		}
	}
	slices.SortStableFunc(b.Uses, func(x, y Resolved) int { return x.Step - y.Step })
	return b
}

func mergeSwitch(top Binding, under Resolved, to Resolution) Resolution {
	hasState := slices.ContainsFunc(top.Values, func(v BoundValue) bool {
		toks := tokenize(v.Text)
		return slices.Contains(v.Steps, under.Step) && states.span(toks, 0) == len(toks)
	})
	switch {
	case under.To.Kind == Unknown && !hasState:
		return under.To
	case under.To.Kind == Unknown:
	case !hasState && to.On != under.To.On:
		to.Kind, to.On = Replaced, under.To.On
	case len(to.Values) == 0 && under.To.Text != to.Text:
		to.Kind, to.Text, to.Values = Replaced, under.To.Text, under.To.Values
	}
	return to
}
