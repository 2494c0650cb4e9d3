package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// shapeFlags holds the two ways to give the shape of a board.
type shapeFlags struct {
	size  string
	table string // the path of an adjacency table
}

func (f *shapeFlags) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.size, "size", "", "the size of a board as `WxH`, width first, or the side of a square")
	flags.StringVar(&f.table, "shape", "", "a `FILE` with the shape's adjacency table: a row holds a cell and then its neighbours")
}

// shape returns the shape that the flags give, or nil if they give none. Any error is a usageError.
func (f *shapeFlags) shape() (shape *puzzle.Shape, err error) {
	switch {
	case f.size != "" && f.table != "":
		err = errors.New("--size and --shape both give the shape: choose one")
	case f.size != "":
		shape, err = notation.ParseSize(f.size)
	case f.table != "":
		shape, err = readShape(f.table)
	}
	if err != nil {
		return nil, usageError{err}
	}
	return shape, nil
}

func readShape(path string) (*puzzle.Shape, error) {
	file, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return notation.ReadShape(file, path)
}
