package goal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
)

// Pattern is a remembered goal with its values found. It is immutable and safe
// to share.
type Pattern struct {
	task     memory.Task
	goal     *sentence
	slots    []*slot // in the goal's order, never overlapping
	readings []*reading
	elements []element
	// named explains the same uses by the task's named values, if it has any.
	named *givenValues
}

// slot is a span of the goal that the run used.
type slot struct {
	span
	index  int
	steps  []int
	typed  bool
	moment *moment // set for a date or time
	// verbatim says that a step entered the value as the goal spells it.
	verbatim bool
	// state marks the word that says on or off.
	state bool
	// preset marks a date or time that no step entered, since the app offered it.
	preset bool
}

// form is how a step's text derives from a value.
type form uint8

const (
	copied    form = iota
	bareDigit      // a phone number without its punctuation
	numeral        // "five" as 5
	measured       // "30 min" as "30 minutes"
	oneWord        // word n of the value
	keyPress       // digit n of the value
	spelled        // a date or time in the step's own layout
	onePart        // one field of a date or time, as on a picker
	dayCount       // the days between two dates, plus n
	dependent      // derived in a way that is not known
	paging         // a tap that turns a picker to the value's month
)

// source is one account of where some of a step's text came from.
type source struct {
	slot   *slot
	form   form
	n      int
	role   role
	layout *moment // spelled: the moment in the step's text
	ends   [2]*moment
	// unsure marks an hour that a 12-hour and a 24-hour dial would both show.
	unsure bool
}

// enters reports whether the step puts the value into the phone.
func (s source) enters() bool { return s.form < dayCount }

// edit is a span of a step's text that follows a value. It has several sources
// when the run does not show which it was, and then they must agree.
type edit struct {
	span
	sources []source
	// even says that the run has a step for each of the sources.
	even bool
}

// reading is a Use, explained by the goal.
type reading struct {
	Use
	text  *text
	edits []edit
	state *slot // the word that says how to leave a switch
	// alone says that the step has no other text.
	alone bool
}

func (r *reading) add(at span, sources ...source) {
	if len(sources) > 0 && !r.edited(at) {
		r.edits = append(r.edits, edit{span: at, sources: sources})
	}
}

func (r *reading) edited(at span) bool {
	return slices.ContainsFunc(r.edits, func(e edit) bool { return e.overlaps(at) })
}

// open reports whether nothing explains the text yet.
func (r *reading) open() bool { return len(r.edits) == 0 && r.text.flat != "" }

// label reads the name of the step's field or row.
func (r *reading) label() *text { return newText(r.Context[:min(len(r.Context), maxLabelBytes)]) }

func (r *reading) core() span { return r.text.core(r.text.all()) }

// Bounds on the work for one run. Past them a text is simply not a value, so
// goals that differ in it are different tasks.
const (
	maxSlots      = 128
	maxLabelBytes = 512
)

// Analyze finds the values of a task's goal from what its run used. The task's
// Now should be the run's own, or a date that it implied cannot be worked out.
func Analyze(task memory.Task, uses []Use) *Pattern {
	p := analyze(read(task.Goal), task, uses)
	p.elements = p.compile(p.goal.all())
	if task.Template != "" && len(task.Values) > 0 {
		p.named = nameValues(task, uses)
	}
	return p
}

func analyze(goal *sentence, task memory.Task, uses []Use) *Pattern {
	p := &Pattern{task: task, goal: goal}
	texts := map[int]int{}
	for _, u := range uses {
		known := slices.ContainsFunc(p.readings[max(0, len(p.readings)-texts[u.Step]):], func(r *reading) bool {
			return r.Step == u.Step && r.Kind == u.Kind && r.Text == u.Text
		})
		if !known {
			p.readings = append(p.readings, &reading{Use: u, text: newText(u.Text)})
			texts[u.Step]++
		}
	}
	for _, r := range p.readings {
		r.alone = texts[r.Step] == 1
	}
	slices.SortStableFunc(p.readings, func(a, b *reading) int { return a.Step - b.Step })

	// The surer evidence claims its span of the goal first.
	p.explainTyped()
	p.explainSwitches()
	p.explainLabels()
	p.explainMoments()
	p.explainNumbers()
	p.explainInsides()
	p.explainDerived()
	p.untangle()
	p.settle()
	p.addPresets()
	return p
}

// slotAt gives the slot of exactly this span, making it if the span is free.
func (p *Pattern) slotAt(at span) *slot {
	for _, s := range p.slots {
		if s.span == at {
			return s
		}
		if s.overlaps(at) {
			return nil
		}
	}
	if len(p.slots) == maxSlots || at.len() <= 0 {
		return nil
	}
	s := &slot{span: at}
	p.slots = append(p.slots, s)
	return s
}

// free reports whether slotAt would give a slot, and no date or time be cut.
func (p *Pattern) free(at span) bool {
	return !slices.ContainsFunc(p.slots, func(s *slot) bool { return s.overlaps(at) && s.span != at }) &&
		!p.goal.cutsMoment(at)
}

func (s *sentence) cutsMoment(at span) bool {
	first, _ := slices.BinarySearchFunc(s.moments, at.from, func(m moment, from int) int { return cmp.Compare(m.to, from+1) })
	for _, m := range s.moments[first:] {
		if m.from >= at.to {
			break
		}
		if !at.holds(m.span) {
			return true
		}
	}
	return false
}

// settle drops the slots that no step is left with, and orders the rest.
func (p *Pattern) settle() {
	used := map[*slot]bool{}
	enter := func(s *slot, r *reading) {
		s.steps = append(s.steps, r.Step)
		s.typed = s.typed || r.Kind == Typed
	}
	for _, r := range p.readings {
		slices.SortFunc(r.edits, func(a, b edit) int { return a.from - b.from })
		if r.state != nil {
			used[r.state] = true
			enter(r.state, r)
		}
		for _, e := range r.edits {
			for _, src := range e.sources {
				used[src.slot] = true
				if src.enters() {
					enter(src.slot, r)
				}
			}
		}
	}
	p.slots = slices.DeleteFunc(p.slots, func(s *slot) bool { return !used[s] })
	p.number()
}

func (p *Pattern) number() {
	slices.SortFunc(p.slots, func(a, b *slot) int { return a.from - b.from })
	for i, s := range p.slots {
		s.index, s.steps = i, slices.Compact(s.steps)
	}
}

// Values lists the goal's values in its order.
func (p *Pattern) Values() []Value {
	values := make([]Value, len(p.slots))
	for i, s := range p.slots {
		values[i] = p.value(s)
	}
	return values
}

func (p *Pattern) value(s *slot) Value {
	v := Value{Text: p.goal.raw(p.shown(s)), Steps: slices.Clone(s.steps)}
	if p.named != nil {
		if i := slices.Index(p.named.texts, v.Text); i >= 0 {
			v.Name = p.named.names[i]
		}
	}
	return v
}

// shown gives the words that state a slot's value.
func (p *Pattern) shown(s *slot) span {
	if s.state {
		return p.goal.stateWord(s.from)
	}
	return s.span
}

// Masked gives the goal as Key does, with "{}" for each value and without
// courtesies, so that the runs of one template share it.
func (p *Pattern) Masked() string {
	masks := map[int]span{}
	for _, s := range p.slots {
		masks[p.shown(s).from] = p.shown(s)
	}
	var b strings.Builder
	for i := p.goal.firstWord(masks); i < len(p.goal.toks); i++ {
		t := p.goal.toks[i]
		if !t.glued {
			b.WriteByte(' ')
		}
		if at, ok := masks[i]; ok {
			b.WriteString("{}")
			i = at.to - 1
		} else if p.goal.notes[i].soft != courtesy {
			b.WriteString(p.goal.src[t.from:t.to])
		}
	}
	if masked := Key(b.String()); masked != "" {
		return masked
	}
	return Key(p.task.Goal)
}

// firstWord skips the courtesies that open a goal, with their commas.
func (s *sentence) firstWord(masks map[int]span) int {
	i := 0
	for i < len(s.toks) && masks[i].len() == 0 && (s.notes[i].soft == courtesy || i > 0 && s.toks[i].pause()) {
		i++
	}
	return i
}
