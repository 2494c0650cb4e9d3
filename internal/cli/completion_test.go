package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandShowsItselfInAnExample(t *testing.T) {
	root := new(app).rootCommand()
	addCompletion(root)
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%q has no example", command.CommandPath())
		}
		for _, sub := range command.Commands() {
			check(sub)
		}
	}
	check(root)
}
