package main

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

func newSpacesCommand(a *app) *cobra.Command {
	// Without a subcommand, it lists.
	cmd := newSpacesListCommand(a)
	cmd.Use, cmd.Short = "spaces", "List and delete spaces, which are separate memories"
	cmd.AddCommand(newSpacesListCommand(a), newSpacesDeleteCommand(a))
	return cmd
}

func newSpacesListCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List spaces",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.connect(cmd)
			if err != nil {
				return err
			}
			list, err := client.Spaces(cmd.Context())
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), list)
			}
			rows := [][]string{{"SPACE", "RUNS", "EPISODES"}}
			for _, s := range list.Spaces {
				rows = append(rows, []string{s.Name, strconv.Itoa(s.Runs), strconv.Itoa(s.Episodes)})
			}
			return printColumns(cmd.OutOrStdout(), rows)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func newSpacesDeleteCommand(a *app) *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "delete SPACE",
		Short: "Delete a space with all its runs, screens and episodes",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			space := args[0]
			if space == "" {
				return errors.New("name the space to delete")
			}
			if !yes && !isTerminal(cmd.InOrStdin()) {
				return errors.New("deleting a space cannot be undone: pass --yes to go ahead")
			}
			client, err := a.connect(cmd)
			if err != nil {
				return err
			}
			if err := requireSpace(cmd.Context(), client, space); err != nil {
				return err
			}
			if !yes && !agrees(cmd, fmt.Sprintf("Delete the space %q for good?", space)) {
				return errors.New("nothing was deleted")
			}
			if err := client.DeleteSpace(cmd.Context(), space); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Deleted space %q.\n", space)
			return nil
		},
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask")
	return cmd
}

// agrees asks on the terminal. Anything but a yes is a no, an interrupt too.
func agrees(cmd *cobra.Command, question string) bool {
	fmt.Fprint(cmd.ErrOrStderr(), question, " [y/N] ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-cmd.Context().Done():
		return false
	case word := <-answer:
		return word == "y" || word == "yes"
	}
}
