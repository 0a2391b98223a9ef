package operator

// Scores are the four measures taken before an operator is used. As gates,
// they are the least that each may be.
type Scores struct {
	Match         float64 `json:"match"`
	Semantic      float64 `json:"semantic"`
	Route         float64 `json:"route"`
	Applicability float64 `json:"applicability"`
}

// Reference holds the gates of a new space. The last three are the paper's. It
// gives none for matching: 0.6 admits the same result with no role in common,
// or a result half alike with three roles in four.
var Reference = Scores{Match: 0.6, Semantic: 0.55, Route: 0.45, Applicability: 0.38}

const (
	// minOutcomes of each sign keep one accident from moving a gate.
	minOutcomes = 3
	// maxDrop is how far below its reference a gate may go.
	maxDrop = 0.15
	// A reliability gate above 2/3 would shut out everything newly learned, and
	// so could never be corrected. A likeness gate near 1 would admit only copies.
	maxReliabilityGate = 0.65
	maxLikenessGate    = 0.9
)

// Means accumulates the scores that preceded successes and failures.
type Means struct {
	Positives   int     `json:"positives"`
	PositiveSum float64 `json:"positive_sum"`
	Negatives   int     `json:"negatives"`
	NegativeSum float64 `json:"negative_sum"`
}

// add counts a score in (sign 1) or out (sign -1).
func (m *Means) add(mark Mark, score float64, sign int) {
	switch mark {
	case Success:
		m.Positives, m.PositiveSum = m.Positives+sign, m.PositiveSum+float64(sign)*score
	case Failure:
		m.Negatives, m.NegativeSum = m.Negatives+sign, m.NegativeSum+float64(sign)*score
	case Censored:
	}
}

// gate is the midpoint of the two means. A score that does not tell success
// from failure leaves the reference in force.
func (m Means) gate(reference, ceiling float64) float64 {
	if min(m.Positives, m.Negatives) < minOutcomes {
		return reference
	}
	positive, negative := m.PositiveSum/float64(m.Positives), m.NegativeSum/float64(m.Negatives)
	if positive-negative < 1e-9 {
		return reference
	}
	return min(max((positive+negative)/2, reference-maxDrop), ceiling)
}

// Calibration is what a space's gates are worked out from. The zero value
// gives Reference.
type Calibration struct {
	Match         Means `json:"match"`
	Semantic      Means `json:"semantic"`
	Route         Means `json:"route"`
	Applicability Means `json:"applicability"`
}

// add lets a semantic outcome calibrate the matching and semantic gates, and an
// attempted route the other two.
func (c *Calibration) add(o Outcome, sign int) {
	c.Match.add(o.Semantic, o.Scores.Match, sign)
	c.Semantic.add(o.Semantic, o.Scores.Semantic, sign)
	c.Route.add(o.Followed, o.Scores.Route, sign)
	c.Applicability.add(o.Followed, o.Scores.Applicability, sign)
}

// Gates gives the current gates.
func (c Calibration) Gates() Scores {
	return Scores{
		Match:         c.Match.gate(Reference.Match, maxLikenessGate),
		Semantic:      c.Semantic.gate(Reference.Semantic, maxReliabilityGate),
		Route:         c.Route.gate(Reference.Route, maxReliabilityGate),
		Applicability: c.Applicability.gate(Reference.Applicability, maxLikenessGate),
	}
}
