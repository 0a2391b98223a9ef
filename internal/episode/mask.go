package episode

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// Masked stands for text that was typed into a password field.
const Masked = "{{masked}}"

// minSecretRunes is the shortest PIN. A shorter text is masked where it was
// typed but not where it recurs, since one digit of a code recurs everywhere.
const minSecretRunes = 4

var (
	// A placeholder is no secret: the agent fills it in only as it types.
	onlyPlaceholders = regexp.MustCompile(`^(\{\{(secret:\w+|masked)\}\})*$`)
	placeholder      = regexp.MustCompile(`\{\{(secret:\w+|masked)\}\}`)
	textAttribute    = regexp.MustCompile(`[\w-]*(?:text|desc|description|hint|title|error)\s*=\s*("[^"]*"|'[^']*')`)
)

// secret recognises a password without holding it, so that any replica can
// mask an episode's later screens. It is stored until the episode finishes.
type secret struct {
	Salt  string `json:"salt"`
	Hash  []byte `json:"hash"`
	Bytes int    `json:"bytes"`
}

func (s secret) is(text string) bool {
	sum := sha256.Sum256([]byte(s.Salt + text))
	return bytes.Equal(sum[:], s.Hash)
}

// masker hides the passwords typed so far.
type masker []secret

// typesPassword reports whether an action enters a password. When the field
// cannot be found, any password field on the screen counts.
func typesPassword(on *screen.Screen, a memory.Action) bool {
	if a.Type != memory.InputText || onlyPlaceholders.MatchString(a.Text) {
		return false
	}
	if field := on.FieldAt(a.Point); field != nil {
		return field.Password
	}
	return slices.ContainsFunc(on.Nodes, func(n screen.Node) bool { return n.Password })
}

// with gives a masker that also hides password.
func (m masker) with(password string) masker {
	password = strings.TrimSpace(password)
	if utf8.RuneCountInString(password) < minSecretRunes || slices.ContainsFunc(m, func(s secret) bool { return s.is(password) }) {
		return m
	}
	s := secret{Salt: rand.Text(), Bytes: len(password)}
	sum := sha256.Sum256([]byte(s.Salt + password))
	s.Hash = sum[:]
	// The longest comes first, in case one password holds another.
	return slices.SortedStableFunc(slices.Values(append(slices.Clone(m), s)), func(a, b secret) int { return b.Bytes - a.Bytes })
}

func (m masker) text(text string) string {
	for _, s := range m {
		var out strings.Builder
		kept := placeholder.FindAllStringIndex(text, -1)
		for i := 0; i < len(text); {
			switch {
			case i+s.Bytes <= len(text) && s.is(text[i:i+s.Bytes]):
				out.WriteString(Masked)
				i += s.Bytes
			case len(kept) > 0 && kept[0][0] == i:
				out.WriteString(text[i:kept[0][1]])
				i = kept[0][1]
			default:
				out.WriteByte(text[i])
				i++
			}
			for len(kept) > 0 && kept[0][0] < i {
				kept = kept[1:]
			}
		}
		text = out.String()
	}
	return text
}

// tree masks the text attributes of a dump, and leaves bounds and ids alone.
func (m masker) tree(dump string) string {
	if len(m) == 0 {
		return dump
	}
	return textAttribute.ReplaceAllStringFunc(dump, func(attribute string) string {
		quote := strings.IndexAny(attribute, `"'`)
		value := html.UnescapeString(attribute[quote+1 : len(attribute)-1])
		masked := m.text(value)
		if masked == value {
			return attribute
		}
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(masked)) // a Builder never fails
		return attribute[:quote] + `"` + escaped.String() + `"`
	})
}

func (m masker) task(t memory.Task) memory.Task {
	t.Goal = m.text(t.Goal)
	if len(m) > 0 && t.Values != nil {
		values := make(map[string]string, len(t.Values))
		for name, value := range t.Values {
			values[name] = m.text(value)
		}
		t.Values = values
	}
	return t
}

// maskValue gives a copy of v with every text of its JSON form masked.
func maskValue[T any](m masker, v T) (T, error) {
	if len(m) == 0 {
		return v, nil
	}
	var out T
	var tree any
	data, err := json.Marshal(v)
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		err = decoder.Decode(&tree)
	}
	if err == nil {
		data, err = json.Marshal(m.walk("", tree))
	}
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	if err != nil {
		return out, fmt.Errorf("mask a password in %T: %w", v, err)
	}
	return out, nil
}

// structural names the JSON fields that hold ids and constants, which a
// password such as "1234" or "click" must not corrupt.
var structural = regexp.MustCompile(`^(?i:.*_id|id|run|fingerprint|hash|salt|screen|screenshot|type|route|code|relation|kind|status|risk|direction|now|at|apps?|profile|requirement|operator)$`)

func (m masker) walk(name string, v any) any {
	switch v := v.(type) {
	case string:
		if !structural.MatchString(name) {
			return m.text(v)
		}
	case []any:
		for i := range v {
			v[i] = m.walk(name, v[i])
		}
	case map[string]any:
		for key := range v {
			if text, ok := v[key].(string); ok && name == "values" { // a caller's own names
				v[key] = m.text(text)
			} else {
				v[key] = m.walk(key, v[key])
			}
		}
	}
	return v
}
