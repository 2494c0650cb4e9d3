package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/request"
)

func (a *app) checkCommand() *cobra.Command {
	var f boardFlags
	command := &cobra.Command{
		Use:   "check [BOARD...]",
		Short: "Say whether a board can be solved",
		Long: "Say whether each board can reach the goal, without searching. If it cannot, say why, which swap\n" +
			"repairs it, and which named goals it does reach.\n\n" + boardHelp,
		Example: `  slide check "1 3 4/8 0 2/7 6 5"
  slide check --goal snail --json boards.txt
  slide check --shape ring.txt 2,3,1,0`,
		RunE: func(command *cobra.Command, args []string) error {
			checked, err := f.request()
			if err != nil {
				return err
			}
			return a.answer(command.Context(), &f, checked, args, request.Batch{
				Answer: func(_ context.Context, input request.Input) (request.Row, error) {
					return checked.Check(input), nil
				},
			})
		},
	}
	f.addBoardFlags(command)
	f.addJobsFlag(command)
	return command
}
