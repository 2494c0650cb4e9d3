package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/request"
)

// addOptions adds a flag for each option that the command takes.
func addOptions(command *cobra.Command, options *request.Options) {
	flags := command.Flags()
	flags.SortFlags = false
	for _, field := range options.Fields(command.Name()) {
		if !field.Taken {
			continue
		}
		name, help := strings.ReplaceAll(field.Name, "_", "-"), field.Help
		if word := field.ValueName(); word != "" {
			help = strings.Replace(help, word, "`"+word+"`", 1)
		}
		help = strings.Replace(help, "snail or a board", "snail, a file or - that holds a board, or a board", 1)
		switch value := field.Value.(type) {
		case *string:
			flags.StringVar(value, name, *value, help)
		case *bool:
			flags.BoolVar(value, name, *value, help)
		case *int64:
			flags.Int64Var(value, name, *value, help)
		case **int64:
			flags.Func(name, help, func(text string) error {
				given, err := strconv.ParseInt(text, 10, 64)
				*value = &given
				return err
			})
		case *uint64:
			flags.Uint64Var(value, name, *value, help)
		case *float64:
			flags.Float64Var(value, name, *value, help)
		case *request.Duration:
			flags.DurationVar((*time.Duration)(value), name, time.Duration(*value), help)
		case **request.Duration:
			flags.Func(name, help, func(text string) error {
				given, err := time.ParseDuration(text)
				*value = new(request.Duration(given))
				return err
			})
		default:
			panic(fmt.Sprintf("no kind of flag takes %s, a %T", name, value))
		}
	}
}
