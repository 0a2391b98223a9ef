package agent

import "testing"

// TreatEveryChoiceAsSlow lasts until the test ends.
func TreatEveryChoiceAsSlow(t *testing.T) {
	t.Helper()
	was := staleAfter
	staleAfter = -1
	t.Cleanup(func() { staleAfter = was })
}
