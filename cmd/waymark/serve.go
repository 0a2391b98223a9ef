package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/waymark/waymark/config"
	"github.com/waymark/waymark/internal/service"
)

// softMemoryLimit has the garbage collector work harder before the process, with
// its code, reaches 300 MB. It refuses no allocation.
const softMemoryLimit = 220 << 20

func newServeCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the memory service",
		Long: `Serve runs the REST API and the run viewer until it is interrupted. With no
neo4j.uri set, it also starts a Neo4j of its own.

It listens on loopback. Any other address needs WAYMARK_TOKEN.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if os.Getenv("GOMEMLIMIT") == "" {
				debug.SetMemoryLimit(softMemoryLimit)
			}
			ctx, logger := cmd.Context(), newLogger(a.cfg.Log, cmd.ErrOrStderr())
			opts := service.Options{Logger: logger, AwaitGraph: true}
			if a.cfg.Log.Format == "text" {
				opts.Progress = cmd.ErrOrStderr()
			}
			logger.Info("starting", "version", service.Version(), "addr", a.cfg.Addr)
			s, err := service.Start(ctx, a.cfg, opts)
			if err != nil {
				return err
			}
			logger.Info("ready", "url", s.URL)
			defer context.AfterFunc(ctx, func() { logger.Info("stopping") })()
			return s.Wait(ctx)
		},
	}
	flags := cmd.Flags()
	config.AddFlag(flags, "neo4j-uri", "neo4j.uri", "use this Neo4j, such as neo4j://host:7687, and start none")
	config.AddFlag(flags, "profile", "profile", "the router's profile, such as paper")
	config.AddFlag(flags, "log-level", "log.level", "debug, info, warn or error; debug logs every call")
	config.AddFlag(flags, "log-format", "log.format", "text or json")
	return cmd
}

func newLogger(c config.Log, w io.Writer) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(c.Level)) // the settings are validated
	opts := &slog.HandlerOptions{Level: level}
	if c.Format == "json" {
		return slog.New(slog.NewJSONHandler(w, opts))
	}
	return slog.New(slog.NewTextHandler(w, opts))
}
