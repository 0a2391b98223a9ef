package main

import (
	"github.com/spf13/cobra"

	"github.com/waymark/waymark/agent"
)

func newTeachCommand(a *app) *cobra.Command {
	f := &agentFlags{}
	cmd := &cobra.Command{
		Use:   "teach GOAL",
		Short: "Show a task to the memory yourself, with no model",
		Long: `Teach is run with you in the model's place. Wherever the memory does not know
what to do, it lists the screen's elements and takes your choice.` + exitCodesHelp,
		Example: `  waymark teach "Add a contact named Amir Haddad"`,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			person := agent.NewPerson(cmd.InOrStdin(), cmd.ErrOrStderr())
			return f.run(a, cmd, args, person, person)
		},
	}
	f.add(cmd)
	return cmd
}
