package goal

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
)

// Bind relates a new task to the remembered one and gives each value its new
// form. Its work is bounded whatever the goals hold.
func (p *Pattern) Bind(task memory.Task, opts Options) Binding {
	goal := readShared(task.Goal)
	if opts.WordDiff {
		return p.bindByDiff(task, goal)
	}
	b := p.infer(task, goal)
	if p.named != nil && task.Template == p.task.Template && len(task.Values) > 0 {
		b = p.bindByName(task, goal, b)
	}
	kin := task.Family != "" && task.Family == p.task.Family || task.Template != "" && task.Template == p.task.Template
	if b.Relation == memory.SameApp && kin {
		b = p.unrelated(goal, true)
		b.Relation, b.Diverges, b.Score = memory.SameFamily, true, score(memory.SameFamily, p.likeness(goal)/2)
	}
	return b
}

// infer binds from the goals alone.
func (p *Pattern) infer(task memory.Task, goal *sentence) Binding {
	if fills, ok := p.identical(goal); ok {
		return related(p.resolve(fills, task.Now), 1)
	}
	if !slices.ContainsFunc(p.elements, func(e element) bool { return !e.gap() && p.goal.notes[e.from].soft == hard }) {
		return p.unrelated(goal, false) // all values and no words would match any goal
	}
	work := 0
	align := func(goal *sentence, end int) (alignment, bool) {
		return (&aligner{p: p, els: p.elements, new: goal, end: end, work: &work}).align()
	}
	if al, ok := align(goal, len(goal.toks)); ok {
		return related(p.resolve(al.fills, task.Now), p.closeness(al, goal))
	}
	if moved := p.moveSetting(goal); moved != nil {
		if al, ok := align(moved, len(moved.toks)); ok {
			return related(p.resolve(al.fills, task.Now), p.closeness(al, moved))
		}
	}
	for _, end := range goal.sequels() {
		if al, ok := align(goal, end); ok {
			p.doubtLastWords(al, goal, end)
			b := p.resolve(al.fills, task.Now)
			covered := p.closeness(al, goal) * float64(end) / float64(len(goal.toks))
			b.Relation, b.Score, b.Parameters = memory.SameFamily, score(memory.SameFamily, (1+covered)/2), parameters(b.Values)
			return b
		}
	}
	return p.unrelated(goal, false)
}

// identical maps a goal that has the same tokens as the remembered one, but for
// closing punctuation that is no part of a value.
func (p *Pattern) identical(goal *sentence) (map[*slot]fill, bool) {
	body := func(toks []token) []token {
		for len(toks) > 0 && toks[len(toks)-1].stop() && (len(p.slots) == 0 || len(toks) > p.slots[len(p.slots)-1].to) {
			toks = toks[:len(toks)-1]
		}
		return toks
	}
	closedValue := len(p.slots) > 0 && p.kindOf(p.slots[len(p.slots)-1]) >= spoken && len(goal.toks) != len(p.goal.toks)
	if closedValue || !spelledAlike(body(goal.toks), body(p.goal.toks)) {
		return nil, false
	}
	fills := map[*slot]fill{}
	for _, s := range p.slots {
		f := fill{in: goal, span: s.span}
		if s.moment != nil {
			f.moment = goal.momentOf(s.span, s.moment.clock)
		}
		fills[s] = f
	}
	return fills, true
}

// related completes a binding of goals that differ in values at most.
func related(b Binding, closeness float64) Binding {
	b.Relation, b.Parameters = memory.SameTask, parameters(b.Values)
	if slices.ContainsFunc(b.Values, func(v BoundValue) bool { return v.Changed }) {
		b.Relation = memory.SameTemplate
	}
	// Of records that explain as many words, the one that can be followed furthest is best.
	const lessThanAWord = 0.002
	if _, stale := b.Stale(); stale {
		closeness -= 2 * lessThanAWord
	} else if slices.ContainsFunc(b.Uses, func(r Resolved) bool { return r.To.Kind == Unknown }) {
		closeness -= lessThanAWord
	}
	b.Score = score(b.Relation, closeness)
	return b
}

// maxSequels bounds the places at which a goal is tried as two requests.
const maxSequels = 8

// sequels gives the places where a goal goes on to a further request, which
// leaves what came before it as it was.
func (s *sentence) sequels() []int {
	last := -1 // a negation or condition may bear on all that precedes it
	for i := range s.toks {
		n := negations.span(s.toks, i)
		if (n > 0 && (!s.toks[i].is("别") || s.verbAt(i+1)) || conditions.has(s.toks, i)) && !s.notes[i].quoted && !s.attached(i, 1) {
			last = i
		}
	}
	var ends []int
	for i := max(1, last+1); i < len(s.toks) && len(ends) < maxSequels; i++ {
		parts := s.notes[i].soft == link || (s.toks[i].stop() || s.toks[i].is(",")) && !s.attached(i-1, 1)
		if !parts || s.notes[i].quoted || s.abbreviates(i) {
			continue
		}
		next := i
		for next < len(s.toks) && (s.notes[next].soft == link || s.notes[next].soft == courtesy || s.toks[next].pause()) {
			next++
		}
		ordered := s.anyIn(span{i, next}, func(j int) bool { return sequencers.has(s.toks, j) })
		if next < len(s.toks) && (ordered || s.verbAt(next)) {
			if s.toks[i].stop() {
				i++ // a message keeps its full stop
			}
			ends = append(ends, i)
		}
		i = max(i, next)
	}
	return ends
}

// doubtLastWords forgets a message that runs into the further request, since
// "tell Bob to eat and then call me" can end in two places.
func (p *Pattern) doubtLastWords(al alignment, goal *sentence, end int) {
	last := p.elements[len(p.elements)-1]
	if !last.gap() {
		return
	}
	s := last.slots[len(last.slots)-1]
	f := al.fills[s]
	if f.in == nil || p.kindOf(s) < spoken || goal.fenced(f.span) || goal.flatOf(f.span) == p.goal.flatOf(s.span) {
		return
	}
	if !goal.toks[end-1].stop() || !sequencers.has(goal.toks, end) {
		al.fills[s] = fill{span: f.span}
	}
}

// setting gives the phrase that opens a goal such as "In Markor, …", and where
// the request itself begins.
func (s *sentence) setting() (phrase span, rest int) {
	const longest = 8
	from := 0
	for from < len(s.toks) && s.notes[from].soft == courtesy {
		from++
	}
	if s.tok(from).is("in", "using", "on", "with") {
		for i := from + 2; i < min(len(s.toks)-1, from+longest); i++ {
			if s.toks[i].is(",") {
				return span{from, i}, i + 1
			}
		}
	}
	return span{}, 0
}

// moveSetting rewrites the new goal with its setting where the old goal has it:
// "In Markor, delete x" for "Delete x in Markor", and the reverse.
func (p *Pattern) moveSetting(goal *sentence) *sentence {
	const longest = 128 // tokens; rewriting reads the goal again
	theirs, rest := goal.setting()
	ours, _ := p.goal.setting()
	if len(goal.toks) > longest || (theirs.len() > 0) == (ours.len() > 0) {
		return nil
	}
	end := len(goal.toks)
	for end > rest+1 && (goal.toks[end-1].pause() || goal.notes[end-1].soft == courtesy) {
		end--
	}
	if theirs.len() > 0 {
		return read(goal.raw(span{rest, end}) + " " + strings.ToLower(goal.raw(span{theirs.from, theirs.from + 1})) + " " +
			goal.raw(span{theirs.from + 1, theirs.to}))
	}
	for i := end - 2; i > max(0, end-ours.len()-3); i-- {
		if goal.toks[i].norm == p.goal.toks[ours.from].norm && !goal.notes[i].quoted {
			return read(goal.raw(span{i, end}) + ", " + goal.raw(span{0, i}))
		}
	}
	return nil
}

// unrelated binds another task. A value stays only where the new goal has it
// too, and typed text only between tasks of one family.
func (p *Pattern) unrelated(goal *sentence, family bool) Binding {
	shared := map[*slot]bool{}
	b := Binding{Relation: memory.SameApp, Score: score(memory.SameApp, p.likeness(goal))}
	for _, s := range p.slots {
		v := BoundValue{Value: p.value(s), Changed: true}
		if !s.state && (s.moment == nil || s.moment.anchor == absolute) && (family || !s.typed) && p.standsIn(goal, s) {
			shared[s], v.New, v.Changed = true, v.Text, false
		}
		b.Values = append(b.Values, v)
	}
	for _, r := range p.readings {
		to := Resolution{Kind: Plain, Text: r.Text, On: r.On}
		for _, e := range r.edits {
			for _, src := range e.sources {
				if !shared[src.slot] {
					to.Kind = Unknown
				} else if to.Kind == Plain && src.enters() {
					to.Kind = Kept
				}
			}
		}
		if to.Kind == Unknown || r.state != nil {
			to = Resolution{Kind: Unknown}
		}
		if to.Kind != Plain {
			b.Uses = append(b.Uses, Resolved{Step: r.Step, Kind: r.Kind, Text: r.Text, To: to})
		}
	}
	return b
}

// standsIn reports whether another goal names a value too, and no longer name.
func (p *Pattern) standsIn(goal *sentence, s *slot) bool {
	return slices.ContainsFunc(goal.find(p.goal.text, p.goal.core(s.span)), func(at span) bool {
		longer := goal.toks[at.from].upper && goal.tok(at.to).upper || goal.notes[at.from].quoted && !goal.enclosed(at) && goal.tok(at.to).class != mark
		return goal.apart(at) && !longer
	})
}
