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
	"github.com/slide/slide/puzzle"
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

// A source is somewhere to read boards from.
type source struct {
	name   string
	format notation.Format
	open   func() (io.ReadCloser, error)
}

// sourcesIn sorts the arguments into files, standard input and boards typed in place. The shell cuts
// an unquoted board into pieces, so neighbouring arguments that are none of these are put together again.
func (a *app) sourcesIn(boards notation.Options, args []string) []source {
	isBoard := func(text string) bool {
		_, err := boards.Parse(text)
		return err == nil
	}
	isWhole := func(arg string) bool { return looksLikePath(arg) || isBoard(arg) } // or a path would pass for a label
	if len(args) == 0 {
		args = []string{"-"}
	}
	// A file that happens to be named like a tile must not break up a board.
	if whole := strings.Join(args, " "); len(args) > 1 && !slices.ContainsFunc(args, isWhole) && isBoard(whole) {
		return []source{typedSource(1, boards.Format, whole)}
	}
	var sources []source
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "-":
			sources = append(sources, source{"standard input", boards.Format, a.openStdin})
		case exists(arg) || looksLikePath(arg) && !isBoard(arg):
			sources = append(sources, source{arg, boards.Format, func() (io.ReadCloser, error) { return openFile(arg) }})
		default:
			isPiece := func(arg string) bool {
				return arg != "-" && !strings.ContainsFunc(arg, unicode.IsSpace) && !exists(arg) && !isBoard(arg)
			}
			first := i
			for boards.Format != notation.Base9 && i+1 < len(args) && isPiece(args[i]) && isPiece(args[i+1]) {
				i++
			}
			sources = append(sources, typedSource(first+1, boards.Format, strings.Join(args[first:i+1], " ")))
		}
	}
	return sources
}

func typedSource(place int, format notation.Format, text string) source {
	return source{fmt.Sprintf("argument %d", place), format, func() (io.ReadCloser, error) {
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

// readInputs yields the boards of all sources. A source that is missing or empty is one bad board.
func readInputs(sources []source, shape *puzzle.Shape) iter.Seq2[request.Input, error] {
	return func(yield func(request.Input, error) bool) {
		for _, s := range sources {
			if !s.read(shape, yield) {
				return
			}
		}
	}
}

// read reports whether to go on to the next source.
func (s source) read(shape *puzzle.Shape, yield func(request.Input, error) bool) bool {
	text, err := s.open()
	if err != nil {
		return yield(request.Input{Err: err}, nil)
	}
	defer func() { _ = text.Close() }()
	reader := notation.NewReader(text, notation.Options{Name: s.name, Shape: shape, Format: s.format})
	for count := 0; ; count++ {
		entry, err := reader.Read()
		_, bad := errors.AsType[*notation.Error](err)
		switch {
		case err == nil || bad:
			if !yield(request.Input{Entry: entry, Source: s.name, Err: err}, nil) {
				return false
			}
		case errors.Is(err, io.EOF):
			return count > 0 || yield(request.Input{Err: fmt.Errorf("%s: there is no board", s.name)}, nil)
		default:
			yield(request.Input{}, err)
			return false
		}
	}
}
