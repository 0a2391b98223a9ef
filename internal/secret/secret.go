// Package secret keeps values such as passwords out of the service and the
// model. A goal says {{secret:NAME}}; the value is filled in only as it is
// typed, and wherever it shows up afterwards the placeholder is put back.
package secret

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Prefix starts the name of a variable that holds a secret.
const Prefix = "WAYMARK_SECRET_"

var (
	placeholder = regexp.MustCompile(`\{\{secret:([A-Za-z_][A-Za-z0-9_]*)\}\}`)
	attribute   = regexp.MustCompile(`([\w:-]+)(\s*=\s*)("[^"]*"|'[^']*')`)
	// separator groups the digits of a number, in a value or on a screen.
	separator = regexp.MustCompile(`[ ()./\x{a0}\x{202f}-]`)
	number    = regexp.MustCompile(`^(?:` + separator.String() + `*\d)+` + separator.String() + `*$`)
	entities  = map[rune]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;", '\'': "&apos;"}
)

// structural attributes come from the layout, never from a user. A PIN of 1080
// must not rewrite them.
var structural = strings.Fields(`version encoding standalone rotation index bounds class package resource-id
	checkable checked clickable enabled focusable focused scrollable long-clickable password selected
	NAF drawing-order display-id visible-to-user`)

// Vault holds the secrets of one task. It is immutable.
type Vault struct {
	// fillable holds only what the task names, so that neither a screen nor a
	// model can have another variable typed.
	fillable map[string]string
	// shown matches a placeholder, or the value of names[i] as group i+1.
	shown *regexp.Regexp
	names []string
}

// Open reads the secrets that texts name from environ, a list of NAME=value:
// from WAYMARK_SECRET_NAME, or else NAME. Every other WAYMARK_SECRET_ variable
// is hidden too, as an earlier task may have left it on the screen.
func Open(environ []string, texts ...string) (*Vault, error) {
	env, hidden := map[string]string{}, map[string]string{}
	for _, entry := range environ {
		key, value, _ := strings.Cut(entry, "=")
		env[key] = value
		if name, ok := strings.CutPrefix(key, Prefix); ok && value != "" && placeholder.MatchString(placeholderOf(name)) {
			hidden[name] = value
		}
	}
	v := &Vault{fillable: map[string]string{}}
	for _, text := range texts {
		if strings.Contains(placeholder.ReplaceAllString(text, ""), "{{secret:") {
			return nil, errors.New("a secret is written {{secret:NAME}}, with only letters, digits and _ in NAME")
		}
		for _, m := range placeholder.FindAllStringSubmatch(text, -1) {
			name := m[1]
			value := cmp.Or(env[Prefix+name], env[name])
			if value == "" {
				return nil, fmt.Errorf("%s has no value: set the variable %s%s", m[0], Prefix, name)
			}
			v.fillable[name], hidden[name] = value, value
		}
	}
	if len(hidden) == 0 {
		return v, nil
	}
	// Longest first, so that a value inside another does not split it; then the
	// task's own, so that a value held twice comes back under the task's name.
	v.names = slices.SortedFunc(maps.Keys(hidden), func(a, b string) int {
		return cmp.Or(len(hidden[b])-len(hidden[a]), len(v.fillable[b])-len(v.fillable[a]), strings.Compare(a, b))
	})
	pattern := `(?i)\{\{secret:\w+\}\}`
	for _, name := range v.names {
		pattern += "|(" + spellings(hidden[name]) + ")"
	}
	var err error
	if v.shown, err = regexp.Compile(pattern); err != nil {
		return nil, errors.New("a secret is too long to be hidden") // err would quote it.
	}
	// A text that spells a value out is sent with its placeholder, so that must be fillable too.
	for _, text := range texts {
		for _, m := range placeholder.FindAllStringSubmatch(v.Hide(text), -1) {
			v.fillable[m[1]] = hidden[m[1]]
		}
	}
	return v, nil
}

func placeholderOf(name string) string { return "{{secret:" + name + "}}" }

// spellings matches a value however a screen writes it: in another case,
// escaped for XML, with the dots that dumps put for controls and emoji, or with
// digits grouped as in a card number.
func spellings(value string) string {
	var out strings.Builder
	var previous rune
	if number.MatchString(value) {
		value = separator.ReplaceAllString(value, "")
	}
	for _, c := range cmp.Or(strings.TrimSpace(value), value) {
		if unicode.IsDigit(previous) && unicode.IsDigit(c) {
			out.WriteString(separator.String() + "{0,3}")
		}
		ways := []string{reference(c), regexp.QuoteMeta(string(c))}
		if entity, ok := entities[c]; ok {
			ways = slices.Insert(ways, 0, entity)
		}
		if high, low := utf16.EncodeRune(c); high != unicode.ReplacementChar {
			ways = append(ways, reference(high)+reference(low), `\.\.`)
		} else if unicode.IsControl(c) {
			ways = append(ways, `\.`)
		}
		out.WriteString("(?:" + strings.Join(ways, "|") + ")")
		previous = c
	}
	return out.String()
}

func reference(c rune) string { return fmt.Sprintf(`&#(?:0*%d|x0*%x);`, c, c) }

// Fill gives the text to type. It refuses a secret that the task does not name.
func (v *Vault) Fill(text string) (string, error) {
	var err error
	filled := placeholder.ReplaceAllStringFunc(text, func(p string) string {
		value, ok := v.fillable[placeholder.FindStringSubmatch(p)[1]]
		if !ok {
			err = fmt.Errorf("%s is not a secret of this task", p)
		}
		return value
	})
	if err != nil {
		return "", err
	}
	return filled, nil
}

// Hide puts the placeholders back into plain text.
func (v *Vault) Hide(text string) string {
	if v.shown == nil {
		return text
	}
	var out strings.Builder
	done := 0
	for _, m := range v.shown.FindAllStringSubmatchIndex(text, -1) {
		for i, name := range v.names {
			if m[2*i+2] >= 0 {
				out.WriteString(text[done:m[0]] + placeholderOf(name))
				done = m[1]
			}
		}
	}
	return out.String() + text[done:]
}

// HideXML puts the placeholders back into a screen dump. If the result differs,
// the screen shows a secret, and so would its screenshot.
func (v *Vault) HideXML(xml string) string {
	if v.shown == nil {
		return xml
	}
	return attribute.ReplaceAllStringFunc(xml, func(text string) string {
		m := attribute.FindStringSubmatch(text)
		if slices.Contains(structural, m[1]) {
			return text
		}
		quote := m[3][:1]
		return m[1] + m[2] + quote + v.Hide(m[3][1:len(m[3])-1]) + quote
	})
}
