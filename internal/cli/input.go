package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

// onlyFlags refuses arguments, and shows the flags that were probably meant.
func onlyFlags(example string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%q is out of place: %s takes only flags, as in %s", args[0], command.Name(), example)
		}
		return nil
	}
}

// asText puts a space before each argument that only looks like a flag, as a board that opens with its blank does.
func asText(root *cobra.Command, args []string) []string {
	command, _, _ := root.Find(args)
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name := strings.TrimLeft(args[i], "-")
		if flag := command.Flag(name); flag != nil && flag.NoOptDefVal == "" && name != args[i] {
			i++ // its value
		} else if name != args[i] && args[i] != "-" && strings.IndexFunc(name, unicode.IsLetter) != 0 {
			args[i] = " " + args[i]
		}
	}
	return args
}

// A source is somewhere to read boards from.
type source struct {
	name string
	open func() (io.ReadCloser, error)
}

// sourcesIn sorts the arguments into files, standard input and boards typed in place. The shell cuts
// an unquoted board into pieces, so neighbouring arguments that are none of these are put together again.
func (a *app) sourcesIn(boards notation.Options, args []string) []source {
	single := boards.Format
	if single == notation.StartGoal {
		single = ""
	}
	isBoard := func(text string) bool {
		options := notation.Options{Shape: boards.Shape, Format: single}
		_, err := options.ParseEntry(text)
		if err != nil { // it may have tiles that only a goal excuses
			_, err = options.ParseGoal(text)
		}
		return err == nil
	}
	isWhole := func(arg string) bool { return looksLikePath(arg) || isBoard(arg) } // or a path would pass for a label
	if len(args) == 0 {
		args = []string{"-"}
	}
	// A file that happens to be named like a tile must not break up a board.
	if whole := strings.Join(args, " "); len(args) > 1 && !slices.ContainsFunc(args, isWhole) && isBoard(whole) {
		return []source{typedSource(1, whole)}
	}
	if boards.Format == notation.StartGoal && len(args) > 1 && !slices.ContainsFunc(args, func(arg string) bool { return exists(arg) || !isBoard(arg) }) {
		return []source{typedSource(1, strings.Join(args, "\n\n"))}
	}
	var sources []source
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "-":
			sources = append(sources, source{"standard input", a.openStdin})
		case exists(arg) || looksLikePath(arg) && !isBoard(arg):
			sources = append(sources, source{arg, func() (io.ReadCloser, error) { return openFile(arg) }})
		default:
			isPiece := func(arg string) bool {
				return arg != "-" && !strings.ContainsFunc(strings.TrimSpace(arg), unicode.IsSpace) && !exists(arg) && !isBoard(arg)
			}
			first := i
			for boards.Format != notation.Base9 && i+1 < len(args) && isPiece(args[i]) && isPiece(args[i+1]) {
				i++
			}
			sources = append(sources, typedSource(first+1, strings.Join(args[first:i+1], " ")))
		}
	}
	return sources
}

func typedSource(place int, text string) source {
	return source{fmt.Sprintf("argument %d", place), func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(text)), nil
	}}
}

func (a *app) openStdin() (io.ReadCloser, error) {
	if isTerminal(a.stdin) {
		a.console.warn("reading boards from the terminal; an empty line ends a board")
	}
	return io.NopCloser(a.stdin), nil
}

func openFile(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	return os.Open(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// looksLikePath reports whether arg is more likely a missing file than a mistyped board.
func looksLikePath(arg string) bool {
	return !strings.ContainsAny(arg, " ,:#\n") &&
		strings.ContainsFunc(arg, func(r rune) bool { return unicode.IsLetter(r) && unicode.ToLower(r) != 'x' })
}

// inputs yields the boards that args hold or name. A source that is missing or empty is one bad board.
func (a *app) inputs(checked *request.Request, args []string) iter.Seq2[request.Input, error] {
	return func(yield func(request.Input, error) bool) {
		for _, s := range a.sourcesIn(checked.Notation(), args) {
			if !a.read(s, checked, yield) {
				return
			}
		}
	}
}

// read reports whether to go on to the next source.
func (a *app) read(s source, checked *request.Request, yield func(request.Input, error) bool) bool {
	text, err := s.open()
	if err != nil {
		return yield(request.Input{Err: err}, nil)
	}
	defer func() { _ = text.Close() }()
	options := checked.Notation()
	options.Name = s.name
	reader := notation.NewReader(text, options)
	for count := 0; ; count++ {
		entry, err := reader.Read()
		_, bad := errors.AsType[*notation.Error](err)
		switch {
		case err == nil || bad:
			if !yield(request.Input{Entry: entry, Source: s.name, Err: err}, nil) {
				return false
			}
		case errors.Is(err, io.EOF):
			if note := reader.Note(); note != "" && checked.Options().Goal == "" {
				a.console.warn(s.name + ": " + note)
			}
			return count > 0 || yield(request.Input{Err: fmt.Errorf("%s: there is no board", s.name)}, nil)
		default:
			yield(request.Input{}, err)
			return false
		}
	}
}
