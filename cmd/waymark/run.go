package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/waymark/waymark/agent"
	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/config"
	"github.com/waymark/waymark/internal/adb"
	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/risk"
	"github.com/waymark/waymark/internal/secret"
)

const (
	exitNeedsConfirmation = 3
	exitDeviceError       = 4
)

var outcomeCodes = map[agent.Outcome]int{
	agent.Failed:            exitFailure,
	agent.NeedsConfirmation: exitNeedsConfirmation,
	agent.DeviceError:       exitDeviceError,
	agent.Interrupted:       exitInterrupted,
}

const exitCodesHelp = `

Exit codes: 0 done, 1 failed, 2 bad usage, 3 needs confirmation, 4 device error,
130 interrupted.`

func newRunCommand(a *app) *cobra.Command {
	f := &agentFlags{}
	cmd := &cobra.Command{
		Use:   "run GOAL",
		Short: "Do a task on a phone, from memory where it can and with a model where it cannot",
		Long: `Run drives a phone over adb. At each step it asks the memory, and asks the model
only when the memory does not know. A task that memory covers needs no model.` + exitCodesHelp,
		Example: `  waymark run "Add a contact named Zoë Martin"
  waymark run --template "Text {who}: {body}" --set who=Amir --set body=Hello --allow send --key job-17`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var policy agent.Policy
			if m := a.cfg.Agent.Model; m.Provider != "" {
				opened, err := model.Open(cmd.Context(), model.Config(m))
				if err != nil {
					return exitError{exitUsage, err}
				}
				policy = agent.NewModelPolicy(opened)
			}
			return f.run(a, cmd, args, policy, agent.NewPerson(cmd.InOrStdin(), cmd.ErrOrStderr()))
		},
	}
	f.add(cmd)
	return cmd
}

// agentFlags are the flags that run and teach share.
type agentFlags struct {
	task                       agent.Task
	set, allow                 []string
	check                      string
	json, noLearn, screenshots bool
}

func (f *agentFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	config.AddFlag(flags, "device", "adb.device", "the phone's serial; required when several are attached")
	config.AddFlag(flags, "adb", "adb.server", "the adb server's address")
	config.AddFlag(flags, "max-steps", "agent.max_steps", "the step budget")
	flags.StringVar(&f.task.Template, "template", "", "the task's template; with no GOAL, its {name}s are filled in to make one")
	flags.StringArrayVar(&f.set, "set", nil, "a value of the template, as `name=value`; repeatable")
	flags.StringVar(&f.task.App, "app", "", "the task's app, as a hint to memory")
	flags.StringVar(&f.task.Key, "key", "", "names the job: a rerun stops if a confirmed step already went ahead")
	flags.StringSliceVar(&f.allow, "allow", nil, "`kinds` of step that go ahead unasked: pay, delete, send, call, or all")
	flags.StringVar(&f.check, "check", "", "a shell `command` that judges the run: exit status 0 is success")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and the steps to standard error")
	flags.BoolVar(&f.noLearn, "no-learn", false, "log the episode, but leave the memory as it was")
	flags.BoolVar(&f.screenshots, "screenshots", false, "store a screenshot of every step")
}

func (f *agentFlags) run(a *app, cmd *cobra.Command, args []string, policy agent.Policy, person *agent.Person) error {
	rules := risk.New(a.cfg.Confirm.Phrases, a.cfg.Confirm.Harmless)
	if err := f.complete(args, rules); err != nil {
		return exitError{exitUsage, err}
	}
	f.task.Space = a.cfg.Space
	lines := cmd.OutOrStdout()
	if f.json {
		lines = cmd.ErrOrStderr()
	}
	opts := agent.Options{
		Policy: policy, MaxSteps: a.cfg.Agent.MaxSteps, NoLearn: f.noLearn, Screenshots: f.screenshots, Risk: rules, Allow: f.allow,
		OnStep: func(s agent.Step) {
			fmt.Fprintf(lines, "%3d  %-8s  %s  [%s: %s]\n", s.Number, s.Route, s.Summary, s.ReasonCode, s.Reason)
		},
		Notify: func(message string) { fmt.Fprintln(cmd.ErrOrStderr(), message) },
	}
	if isTerminal(cmd.InOrStdin()) {
		opts.Confirm = person.Confirm
	}
	result := f.drive(a, cmd, opts)
	if cmd.Context().Err() != nil && result.Outcome != agent.Done {
		result.Outcome, result.Message = agent.Interrupted, "interrupted"
	}
	if !f.json {
		printResult(lines, result)
	} else if err := printJSON(cmd.OutOrStdout(), result); err != nil {
		return err
	}
	if result.Outcome != agent.Done {
		return exitError{outcomeCodes[result.Outcome], errors.New(result.Message)}
	}
	return nil
}

// drive finds the phone before the service, which may take a while to start.
func (f *agentFlags) drive(a *app, cmd *cobra.Command, opts agent.Options) agent.Result {
	ctx := cmd.Context()
	phone, err := adb.Connect(ctx, adb.Options{Server: a.cfg.ADB.Server, Serial: a.cfg.ADB.Device, Apps: a.cfg.Agent.Packages()})
	if err == nil {
		err = phone.Reserve(filepath.Join(xdg.StateHome, "waymark", "phones"))
	}
	if err != nil {
		return agent.Result{Outcome: agent.DeviceError, Message: err.Error(), Steps: []agent.Step{}}
	}
	defer func() { _ = phone.Close(ctx) }() // The run reports a keyboard left in place, and the lock ends with the process.
	opts.Phone = phone
	if opts.Client, err = a.connect(cmd); err != nil && ctx.Err() == nil {
		opts.Notify(fmt.Sprintf("The service did not start (%v). Going on without memory.", err))
	}
	if f.check != "" {
		opts.Judge = func(ctx context.Context, answer string) (bool, error) {
			return runCheck(ctx, f.check, cmd.ErrOrStderr(), "ANDROID_SERIAL="+phone.Serial(), "WAYMARK_ANSWER="+answer)
		}
	}
	result, _ := agent.Run(ctx, f.task, opts) // The result holds the error too.
	return result
}

var templateSlot = regexp.MustCompile(`\{\{secret:\w+\}\}|\{([\p{L}\p{N}_]+)\}`)

// complete makes the task from the command line, and checks the flags.
func (f *agentFlags) complete(args []string, rules *risk.Rules) error {
	for i, kind := range f.allow {
		f.allow[i] = strings.ToLower(strings.TrimSpace(kind))
		if f.allow[i] != agent.AllowAll && !slices.Contains(rules.Kinds(), risk.Kind(f.allow[i])) {
			return fmt.Errorf("--allow %s: the kinds are %v, or all", kind, rules.Kinds())
		}
	}
	if len(f.set) > 0 && f.task.Template == "" {
		return errors.New("--set needs --template")
	}
	f.task.Values = map[string]string{}
	for _, pair := range f.set {
		name, value, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return errors.New("--set takes name=value")
		}
		f.task.Values[name] = value
	}
	var missing error
	fill := func(text string) string {
		return templateSlot.ReplaceAllStringFunc(text, func(slot string) string {
			name := templateSlot.FindStringSubmatch(slot)[1]
			value, ok := f.task.Values[name]
			if !ok && name != "" {
				missing = fmt.Errorf("the template has %s: add --set %s=VALUE", slot, name)
			}
			if !ok {
				return slot
			}
			return value
		})
	}
	if len(args) == 1 {
		f.task.Goal = args[0]
	} else if f.task.Goal = fill(f.task.Template); missing != nil {
		return missing
	}
	if strings.TrimSpace(f.task.Goal) == "" {
		return errors.New("give a GOAL, or a --template to make one from")
	}
	_, err := secret.Open(os.Environ(), append(slices.Clone(f.set), f.task.Goal)...)
	return err
}

func runCheck(ctx context.Context, command string, output io.Writer, env ...string) (bool, error) {
	shell, flag := "sh", "-c"
	if runtime.GOOS == "windows" {
		shell, flag = "cmd", "/C"
	}
	check := exec.CommandContext(ctx, shell, flag, command) //nolint:gosec // Running the user's command is the flag's purpose.
	check.Env, check.Stdout, check.Stderr, check.WaitDelay = append(os.Environ(), env...), output, output, time.Second
	err := check.Run()
	// 126 and 127 are the shell's own: the check never ran, so it gave no verdict.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 && exit.ExitCode() != 126 && exit.ExitCode() != 127 {
		return false, nil
	}
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return false, fmt.Errorf("run --check: %w", err)
	}
	return true, nil
}

func printResult(w io.Writer, r agent.Result) {
	if len(r.Steps) == 0 {
		return
	}
	served := 0
	for _, step := range r.Steps {
		if step.Route != api.Fallback {
			served++
		}
	}
	verdict := strings.ReplaceAll(string(r.Outcome), "_", " ")
	if r.SelfReported {
		verdict += " (self-reported)"
	}
	fmt.Fprintf(w, "%s: %d steps, %d from memory", verdict, len(r.Steps), served)
	if r.PolicyCalls > 0 {
		fmt.Fprintf(w, ", %d by the %s", len(r.Steps)-served, r.Policy)
	}
	if u := r.PolicyUsage; u.Calls > 0 {
		fmt.Fprintf(w, " (%d calls, %d tokens in, %d out)", u.Calls, u.InputTokens, u.OutputTokens)
	}
	fmt.Fprintln(w)
}
