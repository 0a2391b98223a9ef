package main

import (
	"encoding/json"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/config"
	"github.com/waymark/waymark/internal/service"
)

// app is what the commands share.
type app struct {
	// cfg is loaded before a command's RunE.
	cfg config.Config
	// parsed is set once the command line has been accepted.
	parsed   bool
	releases []func()
}

// connect gives a client of the service that answers at the configured address,
// or else of one that runs until the command ends. With the url setting it
// starts nothing and checks nothing: calls then fail as api.Unavailable.
func (a *app) connect(cmd *cobra.Command) (*api.Client, error) {
	client, release, err := service.Connect(cmd.Context(), a.cfg, service.Options{Progress: cmd.ErrOrStderr()})
	if err != nil {
		return nil, err
	}
	a.releases = append(a.releases, release)
	return client, nil
}

func (a *app) close() {
	for _, release := range a.releases {
		release()
	}
}

// isTerminal reports whether a command's stream is a terminal.
func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func printJSON(w io.Writer, v any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(v)
}

// countOf gives "1 run" or "2 runs".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
