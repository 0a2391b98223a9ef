package screen

import (
	"math"
	"math/bits"
	"strings"
)

// Structural is the Jaccard overlap of two screens' widget sets.
func Structural(a, b *Screen) float64 {
	x, y := a.Traits().Widgets, b.Traits().Widgets
	shared := x.Shared(y)
	if shared == 0 {
		return 0
	}
	return float64(shared) / float64(len(x)+len(y)-shared)
}

// Ngrams gives the screen's text as hashed character n-grams: a vector for
// Cosine that needs no model. The caller must not change it.
func (s *Screen) Ngrams() []float32 { return s.ngrams() }

func hashedNgrams(text string) []float32 {
	const dimensions = 1024
	vector := make([]float32, dimensions)
	runes := []rune(strings.ToLower(text))
	for start := range runes {
		d := newDigest()
		for n, r := range runes[start:min(start+3, len(runes))] {
			if d.number(int(r)); n > 0 {
				// The sign makes collisions cancel instead of adding up.
				vector[(d>>20)%dimensions] += float32(d>>40&1)*2 - 1
			}
		}
	}
	return vector
}

// Cosine is the cosine of two vectors, and 0 if they differ in length or one is zero.
func Cosine(a, b []float32) float64 {
	if len(a) != len(b) {
		return 0
	}
	var dot, aa, bb float64
	for i := range a {
		x, y := float64(a[i]), float64(b[i])
		dot, aa, bb = dot+x*y, aa+x*x, bb+y*y
	}
	if aa == 0 || bb == 0 {
		return 0
	}
	return dot / math.Sqrt(aa*bb)
}

// Ratio is rapidfuzz's fuzz.ratio: 100 times the share of both texts'
// characters that lie in their longest common subsequence.
func Ratio(a, b string) float64 {
	x, y := []rune(a), []rune(b)
	if len(x)+len(y) == 0 {
		return 100
	}
	return 200 * float64(commonSubsequence(x, y)) / float64(len(x)+len(y))
}

// commonSubsequence is Hyyrö's bit-parallel length, 64 characters of x a word.
func commonSubsequence(x, y []rune) int {
	words := (len(x) + 63) / 64
	places := map[rune][]uint64{}
	for i, r := range x {
		if places[r] == nil {
			places[r] = make([]uint64, words)
		}
		places[r][i/64] |= 1 << (i % 64)
	}
	unmatched := make([]uint64, words)
	for w := range unmatched {
		unmatched[w] = math.MaxUint64
	}
	for _, r := range y {
		var carry uint64
		for w, place := range places[r] {
			match := unmatched[w] & place
			var sum uint64
			sum, carry = bits.Add64(unmatched[w], match, carry)
			unmatched[w] = sum | (unmatched[w] - match)
		}
	}
	length := 0
	for _, word := range unmatched {
		length += bits.OnesCount64(^word)
	}
	return length
}
