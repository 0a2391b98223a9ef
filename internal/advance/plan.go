package advance

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/goal"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/progress"
)

// PlanTerms gives the terms under which a task's plan is indexed and looked up.
func PlanTerms(task memory.Task) []string {
	terms := goal.Terms(task.Goal)
	if task.Template != "" {
		terms = append([]string{"template " + task.Template}, terms...)
	}
	return terms
}

// uses gives the values of a graph: its inputs and the values it tests for.
func uses(g progress.Graph) []goal.Use {
	var all []goal.Use
	add := func(text, context string) {
		if len(goal.Terms(text)) > 0 {
			all = append(all, goal.Use{Step: len(all), Kind: goal.Typed, Text: text, Context: context})
		}
	}
	for _, r := range g {
		for _, in := range r.Inputs {
			for _, literal := range in.Literals() {
				add(literal, in.Role)
			}
		}
		if r.When != nil {
			add(r.When.Value, "")
		}
	}
	return all
}

func newPlan(runID string, task memory.Task, g progress.Graph) *Plan {
	return &Plan{Pattern: goal.Analyze(task, uses(g)).Masked(), RunID: runID, Task: task, Graph: g}
}

// For gives the plan's graph with the values of another task. ok is false
// unless the goals differ in those values alone, and every input is the new
// goal's own.
func (p Plan) For(task memory.Task) (g progress.Graph, ok bool) {
	all := uses(p.Graph)
	binding := goal.Analyze(p.Task, all).Bind(task, goal.Options{})
	if binding.Relation != memory.SameTask && binding.Relation != memory.SameTemplate {
		return nil, false
	}
	var params []memory.Parameter
	for _, u := range all {
		to := binding.Resolve(u)
		// A condition's value may be the compiler's own word, such as "true".
		if input := u.Context != ""; to.Kind == goal.Unknown || to.Kind == goal.Plain && input && !progress.Holds(task.Goal, u.Text) {
			return nil, false
		}
		// Values are replaced by their text, so two that were one cannot part.
		if slices.ContainsFunc(params, func(q memory.Parameter) bool { return q.Old == u.Text && q.New != to.Text }) {
			return nil, false
		}
		params = append(params, memory.Parameter{Old: u.Text, New: to.Text})
	}
	for name, old := range p.Task.Values {
		changed := task.Values[name] != "" && task.Values[name] != old
		if changed && !slices.ContainsFunc(params, func(q memory.Parameter) bool { return q.New != q.Old && progress.Holds(q.Old, old) }) {
			return nil, false
		}
	}
	g, err := progress.Validate(rewrite(p.Graph, replacer(append(params, binding.Parameters...))))
	return g, err == nil
}

// replacer replaces whole values, the longest first, and never inside its own
// output or a {link}.
func replacer(params []memory.Parameter) func(string) string {
	slices.SortStableFunc(params, func(a, b memory.Parameter) int { return cmp.Compare(len(b.Old), len(a.Old)) })
	// Private-use runes hold the places: they are neither letters nor digits.
	const firstMark = 0xF0000
	var pairs []string
	for i, q := range params {
		pairs = append(pairs, string(rune(firstMark+i)), q.New)
	}
	restore := strings.NewReplacer(pairs...)
	return func(text string) string {
		return progress.OutsideLinks(text, func(part string) string {
			for i, q := range params {
				part = progress.Replace(part, q.Old, string(rune(firstMark+i)))
			}
			return restore.Replace(part)
		})
	}
}

// rewrite gives a copy of a graph with every text that may hold a value changed.
func rewrite(g progress.Graph, change func(string) string) []progress.Requirement {
	each := func(texts []string) []string {
		var out []string
		for _, text := range texts {
			out = append(out, change(text))
		}
		return out
	}
	out := slices.Clone(g)
	for i := range out {
		r := &out[i]
		r.Description, r.Cues = change(r.Description), each(r.Cues)
		r.Verify = progress.Verification{Text: change(r.Verify.Text), Shows: each(r.Verify.Shows), Hides: each(r.Verify.Hides)}
		r.Inputs = slices.Clone(r.Inputs)
		for j := range r.Inputs {
			r.Inputs[j].Value = change(r.Inputs[j].Value)
		}
		if r.When != nil {
			when := *r.When
			when.Value = change(when.Value)
			r.When = &when
		}
	}
	return out
}
