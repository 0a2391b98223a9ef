package agent

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/waymark/waymark/internal/memory"
)

const teachHelp = `  N                 tap element N       hold N, double N   other touches
  type [N] TEXT     replace its text    append [N] TEXT    add to it
  scroll DIR [N]    down shows more     swipe DIR [N]      move the finger
  open APP          start an app        enter, back, home  press a key
  wait              look again          answer TEXT        finish with an answer
  done              the goal is met     fail               give up
`

var teachWords = map[string]string{
	"tap": string(memory.Click), "hold": string(memory.LongPress), "double": string(memory.DoubleTap),
	"type": string(memory.InputText), "append": string(memory.InputText), "scroll": string(memory.Scroll),
	"swipe": string(memory.Swipe), "open": string(memory.OpenApp), "enter": string(memory.KeyboardEnter),
	"back": string(memory.NavigateBack), "home": string(memory.NavigateHome), "wait": string(memory.Wait),
	"answer": string(memory.Answer), "done": memory.Complete, "fail": memory.Infeasible,
}

// Person is someone at a terminal, who can be the policy and give consent.
type Person struct {
	in     *bufio.Reader
	out    io.Writer
	helped bool
}

// NewPerson asks on out, and reads the answers from in, a line each.
func NewPerson(in io.Reader, out io.Writer) *Person {
	return &Person{in: bufio.NewReader(in), out: out}
}

// Name implements Policy.
func (*Person) Name() string { return "person" }

// Choose lists the screen's elements, and asks until it gets a choice that fits.
func (p *Person) Choose(ctx context.Context, s Situation) (Choice, error) {
	p.say("\n%s\n%s", s.Screen.Package, s.Screen.Compact())
	if s.Guidance.Text != "" {
		p.say("%s\n", printable(s.Guidance.Text))
	}
	if !p.helped {
		p.say("\n%s", teachHelp)
		p.helped = true
	}
	for {
		line, err := p.ask(ctx, "teach> ")
		if err != nil {
			return Choice{}, err
		}
		if line == "" {
			continue
		}
		proposed, ok := parseChoice(line)
		if !ok {
			p.say("%s", teachHelp)
			continue
		}
		action, err := proposed.on(s.Screen)
		if err == nil {
			return Choice{Action: action}, nil
		}
		p.say("Not possible: %v.\n", err)
	}
}

// Confirm asks whether a step may go ahead. Anything but yes is no.
func (p *Person) Confirm(ctx context.Context, step Step) (bool, error) {
	line, err := p.ask(ctx, fmt.Sprintf("%s may %s. Go ahead? [y/N] ", step.Summary, strings.Join(step.Confirmation, " and ")))
	return strings.EqualFold(line, "y") || strings.EqualFold(line, "yes"), err
}

func (p *Person) say(format string, args ...any) { _, _ = fmt.Fprintf(p.out, format, args...) }

// ask gives way to ctx, which a read cannot. The Person is of no use after that.
func (p *Person) ask(ctx context.Context, prompt string) (string, error) {
	p.say("%s", prompt)
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = p.in.ReadString('\n')
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if err != nil && line == "" {
			return "", errors.New("the input ended before the task did")
		}
		return strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")), nil
	}
}

func parseChoice(line string) (proposal, bool) {
	if index := number(line); index != nil {
		return proposal{Action: string(memory.Click), Index: index}, true
	}
	word, rest := cutWord(line)
	word = strings.ToLower(word)
	p := proposal{Action: teachWords[word], Append: word == "append"}
	first, second := cutWord(rest)
	switch word {
	case "tap", "hold", "double":
		p.Index = number(rest)
	case "type", "append":
		// "type 42" types 42: an index is one only before some text.
		if p.Text = rest; second != "" && number(first) != nil {
			p.Index, p.Text = number(first), second
		}
		if text, err := strconv.Unquote(p.Text); err == nil && p.Text[0] == '"' {
			p.Text = text
		}
		return p, rest != ""
	case "scroll", "swipe":
		p.Direction, p.Index = first, number(second)
		return p, second == "" || p.Index != nil
	case "open":
		p.AppName = rest
	case "answer":
		p.Text = rest
	default:
		return p, p.Action != "" && rest == ""
	}
	return p, true
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return word, strings.TrimSpace(rest)
}

func number(text string) *int {
	if n, err := strconv.ParseUint(text, 10, 31); err == nil {
		return new(int(n))
	}
	return nil
}

// printable drops the control characters by which screen text could steer a terminal.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c != '\n' && !strconv.IsGraphic(c) {
			return -1
		}
		return c
	}, text)
}
