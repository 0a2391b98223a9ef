package progress

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Readout gives the state as an actor needs it. A value in conflict, or one
// whose own inputs are, is not known.
func (all Standings) Readout() Readout {
	out := Readout{Complete: all.Complete()}
	for _, st := range all {
		item := Item{ID: st.ID, Description: st.Description, Status: st.Status, Why: st.Why}
		if !st.Closed() && len(st.Bound) > 0 {
			item.Inputs = st.Bound
		}
		item.Missing = st.Missing
		switch st.Status {
		case Done:
			out.Done = append(out.Done, item)
		case Skipped:
			out.Skipped = append(out.Skipped, item)
		case Blocked, Conflicted:
			out.Blocked = append(out.Blocked, item)
		default:
			out.Ready = append(out.Ready, item)
		}
		for _, f := range st.Fields {
			if facts := st.Facts[f.Name]; f.Many || len(facts) == 1 {
				for _, e := range facts {
					out.Known = append(out.Known, Known{st.ID, f.Name, e.Value, e.Step})
				}
			}
		}
	}
	return out
}

// Text writes the readout for a prompt, a line a section. Values are quoted,
// so that screen text cannot pose as a section.
func (r Readout) Text() string {
	var lines []string
	section := func(title string, parts []string) {
		if len(parts) > 0 {
			lines = append(lines, title+": "+strings.Join(parts, "; "))
		}
	}
	var known []string
	for _, k := range r.Known {
		known = append(known, fmt.Sprintf("%s.%s = %q", k.Requirement, k.Field, k.Value))
	}
	section("Done", describe(r.Done))
	section("Known values", known)
	section("Ready", describe(r.Ready))
	section("Blocked", describe(r.Blocked))
	section("Does not apply", describe(r.Skipped))
	if r.Complete {
		lines = append(lines, "Every listed requirement is met.")
	}
	return strings.Join(lines, "\n")
}

func describe(items []Item) []string {
	var parts []string
	for _, item := range items {
		text := item.ID
		if item.Description != "" {
			text += fmt.Sprintf(" %q", item.Description)
		}
		if len(item.Inputs) > 0 {
			text += " with " + Assignments(item.Inputs)
		}
		if len(item.Missing) > 0 {
			text += ", still to read: " + strings.Join(item.Missing, ", ")
		}
		if item.Status == Drafted {
			text += ", typed but not yet saved or sent"
		}
		if item.Why != "" {
			text += " (" + item.Why + ")"
		}
		parts = append(parts, text)
	}
	return parts
}

// Assignments writes values by role, in a stable order.
func Assignments(values map[string]string) string {
	var parts []string
	for _, role := range slices.Sorted(maps.Keys(values)) {
		parts = append(parts, fmt.Sprintf("%s=%q", role, values[role]))
	}
	return strings.Join(parts, ", ")
}
