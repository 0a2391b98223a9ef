package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/waymark/waymark/api"
)

func newExportCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "export [FILE]",
		Short: "Back up a space as JSON Lines",
		Long: `Export writes a space's runs, with their screenshots, and all that was learned
from them, to a file or to standard output. "waymark import" restores it.

A file is replaced only by a whole export, and only its owner can read it.`,
		Example: "  waymark export backup.jsonl\n  waymark export --space team | xz > team.jsonl.xz",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := a.connect(cmd)
			if err != nil {
				return err
			}
			// A misspelt space must not replace a good backup with an empty one.
			if err := requireSpace(cmd.Context(), client, a.cfg.Space); err != nil {
				return err
			}
			export := func(w io.Writer) error {
				if err := client.Export(cmd.Context(), a.cfg.Space, w); err != nil {
					return fmt.Errorf("export: %w", err)
				}
				return nil
			}
			if len(args) == 0 || args[0] == "-" {
				return export(cmd.OutOrStdout())
			}
			if err := replaceFile(args[0], export); err != nil {
				return err
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", args[0])
			return nil
		},
	}
}

// requireSpace fails if nothing was ever stored in a space. An empty name is
// the one that the service picks.
func requireSpace(ctx context.Context, client *api.Client, name string) error {
	list, err := client.Spaces(ctx)
	if err != nil {
		return err
	}
	if name == "" {
		if runs, err := client.Runs(ctx, api.ListOptions{Limit: 1}); err != nil || runs.Total > 0 {
			return err
		}
		return errors.New(`the default space holds no runs: name another with --space; "waymark spaces" lists them`)
	}
	if !slices.ContainsFunc(list.Spaces, func(s api.Space) bool { return s.Name == name }) {
		return fmt.Errorf(`there is no space %q: "waymark spaces" lists them`, name)
	}
	return nil
}

// replaceFile leaves the file as it was unless write succeeds. What is not a
// plain file, such as a pipe or /dev/null, is written to directly.
func replaceFile(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(f), f.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(f.Name())
	if err := errors.Join(write(f), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
