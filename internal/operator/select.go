package operator

import (
	"cmp"
	"slices"

	"github.com/waymark/waymark/internal/progress"
)

const (
	// MaxChosen is the paper's bound on the alternatives kept.
	MaxChosen = 2
	// epsilon is the least difference that counts in a comparison. One more
	// success moves a young route's score by more than this.
	epsilon = 0.05
)

// Candidate is an operator put forward for a requirement.
type Candidate struct {
	Operator *Operator
	For      progress.Standing
	Match    Match
	// Route is nil for advice: no route passed.
	Route  *Route
	Scores Scores
}

// Support is the execution support: route reliability times applicability, and
// 0 for advice.
func (c Candidate) Support() float64 { return c.Scores.Route * c.Scores.Applicability }

func (c Candidate) family() string {
	if c.Route == nil {
		return ""
	}
	return c.Route.Family
}

// Suited gives, as advice, every operator that passes the matching and
// semantic gates for a requirement still to be met.
func Suited(operators []Operator, all progress.Standings, gates Scores) []Candidate {
	var suited []Candidate
	for _, st := range all {
		for i := range operators {
			o := &operators[i]
			if st.Closed() || o.Retired() || o.Semantic.Score() < gates.Semantic {
				continue
			}
			if m, err := o.Match(st); err == nil && m.Score >= gates.Match {
				suited = append(suited, Candidate{Operator: o, For: st, Match: m, Scores: Scores{Match: m.Score, Semantic: o.Semantic.Score()}})
			}
		}
	}
	return suited
}

// Executable gives the routes that may be tried against the screen, newest
// first. There are none until every input is established.
func (c Candidate) Executable(gates Scores) []*Route {
	if !c.Match.Exact || len(c.Match.Missing) > 0 || !c.For.Open() || c.For.Status == progress.Conflicted {
		return nil
	}
	var routes []*Route
	for i := range slices.Backward(c.Operator.Routes) {
		if r := &c.Operator.Routes[i]; !r.Retired() && r.Tally.Score() >= gates.Route {
			routes = append(routes, r)
		}
	}
	return routes
}

// By gives the candidate that takes a route, if its fit to the screen passes.
func (c Candidate) By(r *Route, applicability float64, gates Scores) (Candidate, bool) {
	c.Route, c.Scores.Route, c.Scores.Applicability = r, r.Tally.Score(), applicability
	return c, applicability >= gates.Applicability
}

// dominates reports whether c is within epsilon of d in coverage and support,
// and better by more than that in one. Only rivals for a requirement compare.
func (c Candidate) dominates(d Candidate) bool {
	coverage, support := c.Match.Coverage-d.Match.Coverage, c.Support()-d.Support()
	return c.For.ID == d.For.ID && min(coverage, support) >= -epsilon && max(coverage, support) > epsilon
}

// Choose keeps at most MaxChosen of the ε-Pareto front. The first is the best
// supported. The next must add coverage or, failing that, a route family.
func Choose(candidates []Candidate) []Candidate {
	front := slices.DeleteFunc(slices.Clone(candidates), func(d Candidate) bool {
		return slices.ContainsFunc(candidates, func(c Candidate) bool { return c.dominates(d) })
	})
	open := func(c Candidate) int {
		if c.For.Open() {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(front, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Support(), a.Support()), cmp.Compare(open(b), open(a)),
			cmp.Compare(b.Match.Coverage, a.Match.Coverage), cmp.Compare(b.Match.Score, a.Match.Score))
	})
	var chosen []Candidate
	var covered, families []string
	for len(chosen) < MaxChosen {
		i := slices.IndexFunc(front, func(c Candidate) bool { return !within(c.Match.Covers, covered) })
		if i < 0 {
			i = slices.IndexFunc(front, func(c Candidate) bool { return c.Route != nil && !slices.Contains(families, c.family()) })
		}
		if i < 0 {
			break
		}
		c := front[i]
		chosen, covered, families = append(chosen, c), append(covered, c.Match.Covers...), append(families, c.family())
		front = slices.Delete(front, i, i+1)
	}
	return chosen
}
