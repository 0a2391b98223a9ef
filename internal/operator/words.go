package operator

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/goal"
)

// synonyms lets two compilations of like goals name a thing differently. Each
// line means its first word. Words that can differ in effect ("save" and
// "create", "sender" and "recipient") stay apart.
var synonyms = func() map[string]string {
	m := map[string]string{}
	for _, line := range []string{
		"create add new make created added",
		"delete remove deleted removed",
		"send sent",
		"read find get lookup look check fetch obtain acquire",
		"edit update change modify",
		"message sms",
		"phone telephone mobile",
		"address location venue",
		"body content text",
		"recipient to receiver",
		"sender from",
		"date day",
	} {
		words := strings.Fields(line)
		for _, w := range words {
			m[w] = words[0]
		}
	}
	return m
}()

var fillers = []string{"a", "an", "the", "of", "up", "s"}

// words gives the sorted, distinct terms of texts under their first synonym.
func words(texts ...string) []string { return slices.Sorted(slices.Values(wordsInOrder(texts...))) }

func wordsInOrder(texts ...string) []string {
	var out []string
	for _, term := range goal.Terms(strings.ReplaceAll(strings.Join(texts, " "), "_", " ")) {
		if first, ok := synonyms[term]; ok {
			term = first
		}
		if !slices.Contains(fillers, term) && !slices.Contains(out, term) {
			out = append(out, term)
		}
	}
	return out
}

// Terms gives the words under which operators are indexed and looked up.
func Terms(texts ...string) []string { return words(texts...) }

func roleKey(role string) string {
	key := strings.Join(words(role), "_")
	switch key {
	case "":
		return role
	case "number_phone":
		return "phone"
	}
	return key
}

// meaning keeps the words' order, which tells "from phone to SIM" from its reverse.
func (s Signature) meaning() []string { return wordsInOrder(s.Result, s.Object) }

// dice is the share of two word sets that they have in common.
func dice(a, b []string) float64 {
	shared := 0
	for _, w := range a {
		if slices.Contains(b, w) {
			shared++
		}
	}
	if shared == 0 {
		return 0
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}

// within reports whether every word of a is in b.
func within(a, b []string) bool {
	return !slices.ContainsFunc(a, func(w string) bool { return !slices.Contains(b, w) })
}

// Terms gives the words that a signature is found by.
func (s Signature) Terms() []string {
	texts := []string{s.Result, s.Object, s.App}
	for _, p := range slices.Concat(s.Inputs, s.Outputs) {
		texts = append(texts, p.Role)
	}
	return words(texts...)
}
