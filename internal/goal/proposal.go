package goal

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waymark/waymark/internal/memory"
)

// BindValues binds a goal in other words by a model's proposal: for each value
// of the remembered goal, Old as that goal spells it and New as the new one
// does. A value that the new goal repeats may be left out.
//
// The proposal is refused, with an error that can be shown to the model, if a
// value does not stand in its goal or is missing, or if what is left of the new
// goal has a negation, condition, number, name, quotation, scope, further
// request or contrary verb that the remembered goal lacks, or if a value that
// was where something came from is now where it goes.
func (p *Pattern) BindValues(task memory.Task, params []memory.Parameter) (Binding, error) {
	if len(params) > maxSlots {
		return Binding{}, fmt.Errorf("%d values are proposed, and a goal has at most %d", len(params), maxSlots)
	}
	c := &proposal{p: p, goal: readShared(task.Goal), fills: map[*slot]fill{}}
	c.oldUsed, c.newUsed = make([]bool, len(p.goal.toks)), make([]bool, len(c.goal.toks))
	for _, q := range params {
		if err := c.place(q); err != nil {
			return Binding{}, err
		}
	}
	for _, s := range p.slots {
		if err := c.complete(s); err != nil {
			return Binding{}, err
		}
	}
	if err := c.checkRest(); err != nil {
		return Binding{}, err
	}
	const proposed = 0.5 // below most bindings that the rules found themselves
	return related(p.resolve(c.fills, task.Now), proposed), nil
}

// proposal is a model's binding, being checked.
type proposal struct {
	p                *Pattern
	goal             *sentence
	fills            map[*slot]fill
	oldUsed, newUsed []bool // the tokens that are values
}

func markUsed(used []bool, at span) {
	for i := at.from; i < at.to; i++ {
		used[i] = true
	}
}

// locate finds a proposed text in a goal, with the punctuation that both share.
func locate(goal *sentence, value string, used []bool) []span {
	t := newText(value)
	core := t.core(t.all())
	var places []span
	for _, at := range goal.find(t, core) {
		_, wide := (&Pattern{goal: goal}).withEdges(&reading{text: t}, core, at)
		if goal.toks[wide.from].quote() && goal.notes[wide.from].pair == wide.to-1 {
			wide = span{wide.from + 1, wide.to - 1}
		}
		places = append(places, wide)
	}
	places = prefer(places, goal.apart)
	return prefer(places, func(at span) bool { return !used[at.from] })
}

func (c *proposal) place(q memory.Parameter) error {
	olds, news := locate(c.p.goal, q.Old, c.oldUsed), locate(c.goal, q.New, c.newUsed)
	if len(olds) == 0 {
		return fmt.Errorf("%q does not stand in the remembered goal", q.Old)
	}
	if len(news) == 0 {
		return fmt.Errorf("%q does not stand in the new goal", q.New)
	}
	inside := func(old span) []*slot {
		return slices.DeleteFunc(slices.Clone(c.p.slots), func(s *slot) bool {
			return !old.overlaps(s.span) && !old.overlaps(c.p.shown(s))
		})
	}
	olds = prefer(olds, func(old span) bool { return len(inside(old)) > 0 })
	old, at := olds[0], news[0]
	slots := inside(old)
	if !c.goal.apart(at) && c.p.goal.apart(old) {
		return fmt.Errorf("%q is only part of a word of the new goal", q.New)
	}
	markUsed(c.oldUsed, old)
	markUsed(c.newUsed, at)
	switch {
	case len(slots) == 0 && c.p.goal.flatOf(old) == c.goal.flatOf(at):
		return nil
	case len(slots) == 0:
		return fmt.Errorf("no step of the remembered run enters %q, so it cannot become %q", q.Old, q.New)
	case len(slots) == 1 && slots[0].state:
		return nil // the goal's own words decide
	}
	for _, s := range slots {
		if old.from > s.from && c.p.goal.core(s.span).from < old.from || old.to < c.p.goal.core(s.span).to {
			return fmt.Errorf("%q is only part of the value %q", q.Old, c.p.goal.raw(s.span))
		}
		old = span{min(old.from, s.from), max(old.to, s.to)}
	}
	return c.fill(q, old, at)
}

// fill shares a proposed value among the slots of the old one.
func (c *proposal) fill(q memory.Parameter, old, at span) error {
	work := 0
	a := &aligner{p: c.p, els: c.p.compile(old), new: c.goal, start: at.from, end: at.to, work: &work, trusted: true}
	al, ok := a.align()
	if len(a.els) == 1 && len(a.els[0].slots) == 1 {
		al = alignment{fills: map[*slot]fill{}}
		ok = a.assign(&al, a.els[0].slots[0], at)
	}
	if !ok {
		return fmt.Errorf("%q differs from %q where the remembered run entered nothing", q.New, q.Old)
	}
	for s, f := range al.fills {
		if f.in != nil && !s.state && !c.goal.fenced(f.span) && f.moment == nil && !a.same(s, f.span) {
			further := c.goal.anyIn(span{f.from + 1, f.to}, c.goal.ordersAt) && c.p.kindOf(s) != document
			if further || c.goal.cutsMoment(f.span) && s.moment != nil || !a.shaped(s, f.span, c.p.kindOf(s) >= spoken) && f.in.toks[f.from].class != secret {
				return fmt.Errorf("%q is not a value like %q", q.New, q.Old)
			}
		}
		c.fills[s] = f
	}
	return nil
}

// complete fills a slot that the proposal left out, from the goal itself.
func (c *proposal) complete(s *slot) error {
	if _, ok := c.fills[s]; ok {
		return nil
	}
	g := c.p.goal
	markUsed(c.oldUsed, s.span)
	markUsed(c.oldUsed, c.p.shown(s))
	if s.state {
		return c.completeState(s)
	}
	for other, f := range c.fills {
		if g.flatOf(other.span) == g.flatOf(s.span) && (other.moment == nil) == (s.moment == nil) && slices.Equal(other.steps, s.steps) {
			c.fills[s] = f // the goal names one value twice
			return nil
		}
	}
	places := locate(c.goal, g.raw(s.span), c.newUsed)
	switch {
	case len(places) > 0 && (c.goal.apart(places[0]) || !g.apart(s.span)) && !c.newUsed[places[0].from]:
		f := fill{in: c.goal, span: places[0]}
		if s.moment != nil {
			f.moment = c.goal.momentOf(f.span, s.moment.clock)
		}
		markUsed(c.newUsed, f.span)
		c.fills[s] = f
	case !s.typed && s.moment == nil && !g.proper(s.from) && g.count(s.span, digits) == 0 && s.index < len(c.p.slots)-1:
		c.fills[s] = fill{in: g, span: s.span} // a menu on the way, which other words need not name
	default:
		return fmt.Errorf("the proposal gives no value for %q", g.raw(s.span))
	}
	return nil
}

func (c *proposal) completeState(s *slot) error {
	var words []span
	for i := 0; i < len(c.goal.toks); i += c.goal.notes[i].width {
		if n := c.goal.notes[i]; n.state != 0 && n.soft == hard {
			words = append(words, span{i, i + n.width})
		}
	}
	words = prefer(words, c.goal.meansState)
	if len(words) == 0 || slices.ContainsFunc(words, func(w span) bool { return c.goal.notes[w.from].state != c.goal.notes[words[0].from].state }) {
		return errors.New("the new goal does not say plainly whether the switch is to be on or off")
	}
	for _, w := range words {
		markUsed(c.newUsed, w)
		markUsed(c.newUsed, c.goal.stateWord(w.from))
	}
	c.fills[s] = fill{in: c.goal, span: words[0]}
	return nil
}

// weighty are the words whose effect a reworded goal cannot gain or lose.
var weighty = newLexicon("delete|remove|erase|clear|discard|get rid of|trash|删除|删掉|移除|清空|清除",
	"pay|buy|purchase|支付|付款|购买", "cancel|取消", "uninstall|卸载", "move|移动", "copy|duplicate|复制",
	"rename|重命名", "share|forward|分享|转发", "export|导出", "import|导入", "block|拉黑|屏蔽", "archive|归档",
	"unfollow|unsubscribe|取关", "max|maximum|最大", "min|minimum|最小", "ascending|升序", "descending|降序",
	"increase|raise|调高|调大", "decrease|lower|reduce|调低|调小",
	"newest|latest|most recent|最新", "oldest|earliest|最早", "cheapest|最便宜", "nearest|closest", "largest|biggest", "smallest")

var (
	provisos = newLexicon("if|only|until|如果|只有")
	// directions say which end of a journey or a transfer a value is.
	directions = newLexicon("from|从", "to|into|到|至")
)

// demands lists what a goal asks for outside its values, of the kinds that
// other words for the same task must keep.
func (s *sentence) demands(used []bool) map[string]bool {
	found := map[string]bool{}
	for i := 0; i < len(s.toks); i++ {
		t, n := s.toks[i], s.notes[i]
		if used[i] || n.soft != hard && n.soft != link {
			continue
		}
		sense, width := weighty.at(s.toks, i)
		_, counted := s.number(i - 1)
		switch {
		case negations.has(s.toks, i) && (!t.is("别") || s.verbAt(i+1)):
			found["a negation"] = true
		case provisos.has(s.toks, i) && !n.quoted:
			found["a condition"] = true
		case width > 0 && counted == 0:
			found[fmt.Sprintf("%q", sense)] = true
		case n.state != 0 && s.meansState(span{i, i + 1}):
			found[fmt.Sprintf("%q", map[int8]string{1: "on", -1: "off"}[n.state])] = true
		case t.is("all", "every") || begins(s.toks[i:], []string{"所", "有"}) || begins(s.toks[i:], []string{"全", "部"}):
			found[`"all"`] = true
		case t.class == digits, t.class == secret, n.quoted && t.class != mark:
			found[fmt.Sprintf("%q", t.norm)] = true
		}
	}
	for _, m := range s.moments {
		if m.anchor != absolute && !used[m.from] && !used[m.to-1] {
			found[fmt.Sprintf("%q", Key(s.raw(m.span)))] = true
		}
	}
	return found
}

// checkRest compares what the two goals say outside their values.
func (c *proposal) checkRest() error {
	ours, theirs := c.p.goal.demands(c.oldUsed), c.goal.demands(c.newUsed)
	for _, side := range []struct {
		has, lacks map[string]bool
		other      *sentence
		format     string
	}{
		{theirs, ours, c.p.goal, "the new goal has %s, which the remembered goal lacks"},
		{ours, theirs, c.goal, "the remembered goal has %s, which the new goal lacks"},
	} {
		var missing []string
		for demand := range side.has {
			// A word that one goal quotes and the other does not is still there.
			if !side.lacks[demand] && !slices.ContainsFunc(side.other.toks, func(t token) bool {
				return t.class != digits && !t.is("on", "off") && fmt.Sprintf("%q", t.norm) == demand && !weighty.has([]token{t}, 0)
			}) {
				missing = append(missing, demand)
			}
		}
		if len(missing) > 0 {
			return fmt.Errorf(side.format, slices.Min(missing))
		}
	}
	if i := c.furtherName(); i >= 0 {
		return fmt.Errorf("the new goal names %q, which the remembered task does not", c.goal.raw(span{i, i + 1}))
	}
	for _, s := range c.p.slots {
		if f := c.fills[s]; f.in == c.goal {
			was, is := c.p.goal.direction(s.from), c.goal.direction(f.from)
			if was != "" && is != "" && was != is {
				return fmt.Errorf("%q comes after %q, and %q after %q", c.p.goal.raw(s.span), was, c.goal.raw(f.span), is)
			}
		}
	}
	if i := c.furtherRequest(); i >= 0 {
		return fmt.Errorf("the new goal goes on to %q, which the remembered goal does not", c.goal.raw(c.goal.clauseOf(i)))
	}
	return nil
}

// direction gives the "from" or "to" that leads up to token i, if one does.
func (s *sentence) direction(i int) string {
	for i > 0 && (s.toks[i-1].quote() || s.notes[i-1].soft == article) {
		i--
	}
	sense, _ := directions.at(s.toks, i-1)
	return sense
}

// furtherName finds a name in the new goal that is no value, no app, and no word
// of the remembered goal or run. It gives its token, or -1.
func (c *proposal) furtherName() int {
	known := c.p.goal.vocabulary()
	for _, r := range c.p.readings {
		maps.Copy(known, r.text.vocabulary())
	}
	g := c.goal
	for i := 0; i < len(g.toks); i++ {
		end := i
		for end < len(g.toks) && g.toks[end].upper && g.proper(end) && !c.newUsed[end] {
			end++
		}
		place := g.tok(i-1).is("in", "using") || appNouns.has(g.toks, end)
		if end > i && !place && g.anyIn(span{i, end}, func(j int) bool { return !known[g.toks[j].norm] }) {
			return i
		}
		i = end
	}
	return -1
}

// furtherRequest finds a request that follows all the values of the new goal,
// when the remembered goal has none there. It gives its token, or -1.
func (c *proposal) furtherRequest() int {
	after := func(s *sentence, used []bool) int {
		last := len(used) - 1
		for last >= 0 && !used[last] {
			last--
		}
		for i := max(last+1, 1); i < len(s.toks); i++ {
			if s.notes[i-1].soft == link && s.verbAt(i) && !s.toks[i].is("save", "保") {
				return i
			}
		}
		return -1
	}
	if after(c.p.goal, c.oldUsed) >= 0 || len(c.p.goal.sequels()) >= len(c.goal.sequels()) {
		return -1
	}
	return after(c.goal, c.newUsed)
}
