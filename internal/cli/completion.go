package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/slide/slide"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// addCompletion teaches shells the values of every command's flags, and gives examples to the commands
// that cobra supplies. Set root's output first: cobra's completion command keeps the one it finds.
func addCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  slide help solve\n  slide help tables build"
		case "completion":
			describeShells(command)
		}
	}
	completeTree(root)
}

func describeShells(completion *cobra.Command) {
	loaders := map[string]string{
		"bash":       "  source <(slide completion bash)",
		"zsh":        "  source <(slide completion zsh)",
		"fish":       "  slide completion fish | source",
		"powershell": "  slide completion powershell | Out-String | Invoke-Expression",
	}
	var examples []string
	for _, shell := range completion.Commands() {
		shell.Example = loaders[shell.Name()]
		examples = append(examples, shell.Example)
	}
	completion.Example = strings.Join(examples, "\n")
	// Only a command that runs has its arguments checked, which makes an unknown shell an error.
	completion.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
}

func completeTree(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Value.Type() != "bool" {
			_ = command.RegisterFlagCompletionFunc(flag.Name, completeFlag(flag)) // fails only if the flag has its own
		}
	})
	for _, sub := range command.Commands() {
		completeTree(sub)
	}
}

// completeFlag offers a flag's named values, and file names where it takes a file.
func completeFlag(flag *pflag.Flag) cobra.CompletionFunc {
	return func(command *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		earlier := "" // the finished items of a list
		if _, isList := flag.Value.(pflag.SliceValue); isList {
			earlier = typed[:strings.LastIndex(typed, ",")+1]
		}
		var matches []string
		for _, value := range flagValues(command.Name(), flag.Name) {
			if strings.HasPrefix(earlier+value, typed) {
				matches = append(matches, earlier+value)
			}
		}
		placeholder, _ := pflag.UnquoteUsage(flag)
		if len(matches) == 0 && (placeholder == "FILE" || placeholder == "GOAL") {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return matches, cobra.ShellCompDirectiveNoFileComp
	}
}

var commonSizes = []string{"3x3", "4x4", "5x5"}

// flagValues returns the values to offer for a command's flag.
func flagValues(command, flag string) []string {
	switch flag {
	case "algorithm":
		if command == "compare" {
			return names(search.Algorithms()...)
		}
		return append([]string{"auto"}, names(search.Algorithms()...)...)
	case "heuristic":
		if command == "audit" {
			return names(heuristic.Names()...)
		}
		return names(append(heuristic.Names(), heuristic.SimilarityName)...)
	case "goal":
		return names(puzzle.GoalNames()...)
	case "only":
		return request.Parts()
	case "stages":
		return names(slide.ByRows, slide.ByFringe)
	case "moves":
		return names(notation.BlankLetters, notation.TileLetters, notation.TileNumbers, notation.CellPairs, notation.States)
	case "metric":
		return names(puzzle.SingleTile, puzzle.MultiTile)
	case "to":
		return names(report.Forms()...)
	case "format":
		return names(notation.Formats()...)
	case "duplicates":
		return names(search.DropNone, search.DropParent, search.DropAll)
	case "ties":
		return names(search.TieRules()...)
	case "goal-test":
		return names(search.OnExpand, search.OnGenerate)
	case "cost":
		return names(search.Costs()...)
	case "size":
		return commonSizes
	}
	return nil
}

func names[T ~string](values ...T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}
