package goal

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
)

// Pattern is a remembered goal with its values found. It is immutable.
type Pattern struct {
	task   memory.Task
	uses   []Use
	values []Value
}

// Analyze finds the values of a task's goal from what its run used.
func Analyze(task memory.Task, uses []Use) *Pattern {
	p := &Pattern{task: task, uses: uses}
	for _, u := range uses {
		if u.Kind == Typed && u.Text != "" && strings.Contains(task.Goal, u.Text) {
			p.values = append(p.values, Value{Text: u.Text, Steps: []int{u.Step}})
		}
	}
	slices.SortStableFunc(p.values, func(a, b Value) int {
		return strings.Index(task.Goal, a.Text) - strings.Index(task.Goal, b.Text)
	})
	return p
}

// Values lists the goal's values in its order.
func (p *Pattern) Values() []Value { return p.values }

// Masked gives the normalised goal with "{}" for each value.
func (p *Pattern) Masked() string {
	s := p.task.Goal
	for _, v := range p.values {
		s = strings.Replace(s, v.Text, "{}", 1)
	}
	return Key(s)
}

// Bind relates a new task to the remembered one.
func (p *Pattern) Bind(task memory.Task, _ Options) Binding {
	expr := regexp.QuoteMeta(p.task.Goal)
	for _, v := range p.values {
		expr = strings.Replace(expr, regexp.QuoteMeta(v.Text), "(.+?)", 1)
	}
	var m []string
	if re, err := regexp.Compile("(?s)^" + expr + "$"); err == nil {
		m = re.FindStringSubmatch(task.Goal)
	}
	if len(m) != len(p.values)+1 {
		return Binding{Relation: memory.SameApp, Score: 0.1}
	}
	var params []memory.Parameter
	for i, v := range p.values {
		params = append(params, memory.Parameter{Old: v.Text, New: m[i+1]})
	}
	return Substitute(p.uses, params)
}

// BindValues binds by a model's proposal, which must give every value.
func (p *Pattern) BindValues(task memory.Task, params []memory.Parameter) (Binding, error) {
	for _, q := range params {
		if !strings.Contains(task.Goal, q.New) {
			return Binding{}, errors.New("a value is not in the goal")
		}
	}
	return Substitute(p.uses, params), nil
}

// Substitute binds by given values alone, with no goal involved.
func Substitute(uses []Use, params []memory.Parameter) Binding {
	b := Binding{Relation: memory.SameTask, Score: 1}
	for _, q := range params {
		v := BoundValue{Value: Value{Text: q.Old}, New: q.New, Changed: q.Old != q.New}
		kind := Kept
		if v.Changed {
			kind, b.Relation, b.Score, b.Parameters = Replaced, memory.SameTemplate, 0.8, append(b.Parameters, q)
		}
		for _, u := range uses {
			if strings.Contains(u.Text, q.Old) {
				v.Steps = append(v.Steps, u.Step)
				b.Uses = append(b.Uses, Resolved{u.Step, u.Kind, u.Text, Resolution{Kind: kind, Text: strings.ReplaceAll(u.Text, q.Old, q.New), On: u.On, Values: []string{q.New}}})
			}
		}
		b.Values = append(b.Values, v)
	}
	return b
}

// Key gives the form under which equal goals are looked up.
func Key(goal string) string { return strings.Join(strings.Fields(strings.ToLower(goal)), " ") }

var term = regexp.MustCompile(`\p{Han}|[^\p{Han}\s\pP\pS]+`)

// Terms gives the lower-case words of a text, Han by character, at most 256.
func Terms(text string) []string { return term.FindAllString(strings.ToLower(text), 256) }
