package model

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// ErrMalformed marks a reply that was still unusable after its one repair, as
// opposed to a model that could not be reached.
var ErrMalformed = errors.New("the model's reply is unusable")

// maxEchoRunes bounds the bad reply quoted in a repair, so that a model that
// rambled to its limit does not overflow its context the second time.
const maxEchoRunes = 600

//go:embed repair.tmpl
var repairText string

var repairPrompt = MustPrompt("repair", repairText)

// JSON asks for a JSON object, decodes it into a T and passes it to check,
// which may be nil. If either fails, the model is shown the fault and asked
// once more; a second failure is ErrMalformed. Word check's errors for the
// model to read.
func JSON[T any](ctx context.Context, m Model, req Request, check func(*T) error) (T, error) {
	var zero T
	for repaired := false; ; repaired = true {
		reply, err := m.Generate(ctx, req)
		if err != nil {
			return zero, fmt.Errorf("ask the %s model: %w", req.Role, err)
		}
		var value T
		fault := decode(reply.Text, &value)
		if fault == nil && check != nil {
			fault = check(&value)
		}
		if fault == nil {
			return value, nil
		}
		if repaired {
			return zero, fmt.Errorf("%w (%s): %w", ErrMalformed, req.Role, fault)
		}
		repair, err := repairPrompt.Request(map[string]string{
			"Reply": clip(reply.Text, maxEchoRunes),
			"Fault": clip(fault.Error(), maxEchoRunes),
		})
		if err != nil {
			return zero, err
		}
		req.Prompt += "\n\n" + repair.Prompt
	}
}

// decode reads the first JSON object of a reply, past any thinking, code fence
// or chatter.
func decode(text string, into any) error {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		if _, after, ok := strings.Cut(text, "</think>"); ok {
			text = after
		}
	}
	start := strings.IndexByte(text, '{')
	if start < 0 {
		return errors.New("it holds no JSON object")
	}
	if err := json.NewDecoder(strings.NewReader(text[start:])).Decode(into); err != nil {
		return fmt.Errorf("it is not JSON of the requested shape: %w", err)
	}
	return nil
}

func clip(s string, runes int) string {
	if r := []rune(s); len(r) > runes {
		return string(r[:runes]) + "…"
	}
	return s
}
