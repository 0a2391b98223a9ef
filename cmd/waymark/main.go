// Command waymark is a memory service for agents that operate Android phones,
// with an agent of its own and the tools to look after both.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// The exit codes that all commands share. Those of run start at 3.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// exitError ends the program with a code. A nil err prints nothing.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string {
	if e.err == nil {
		return fmt.Sprintf("exit status %d", e.code)
	}
	return e.err.Error()
}

func (e exitError) Unwrap() error { return e.err }

func main() {
	// The first signal lets the command close what it opened; a second kills it.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// execute runs one command line, and gives its exit code.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{}
	defer a.close()
	root := newRootCommand(a)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	exit, chosen := errors.AsType[exitError](err)
	switch {
	case err == nil:
		return 0
	case chosen:
		if exit.err != nil {
			fmt.Fprintln(stderr, "waymark:", err)
		}
		return exit.code
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "waymark: interrupted")
		return exitInterrupted
	case !a.parsed:
		fmt.Fprintf(stderr, "waymark: %v\nSee '%s --help'.\n", err, cmd.CommandPath())
		return exitUsage
	default:
		fmt.Fprintln(stderr, "waymark:", err)
		return exitFailure
	}
}
