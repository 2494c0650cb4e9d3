package cli

import (
	"context"
	"fmt"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

func (a *app) readRoster(ctx context.Context, path string) ([]string, error) {
	roster, err := interruptibly(ctx, func() (notation.Roster, error) {
		name, file, err := a.openMoves(path)
		if err != nil {
			return notation.Roster{}, err
		}
		defer func() { _ = file.Close() }()
		return notation.Options{Name: name}.ReadRoster(file)
	})
	for _, title := range roster.Titles {
		a.console.warn(fmt.Sprintf("%s: %.40q is taken for a title", sourceName(path), title))
	}
	return roster.Names, blameText(err)
}

// owners notices when two names draw the same board. It cannot be prevented, since a name's boards do not depend on the others.
type owners struct {
	of      map[string]string // by board
	shared  int
	example string
}

func (o *owners) add(made request.Generated) {
	if made.Name == "" {
		return
	}
	if o.of == nil {
		o.of = map[string]string{}
	}
	board := made.Board.String()
	if first, ok := o.of[board]; ok {
		o.shared++
		o.example = fmt.Sprintf("%q has one of those of %q", made.Name, first)
	} else {
		o.of[board] = made.Name
	}
}

func (o *owners) warn(c *console) {
	if o.shared > 0 {
		c.warn(fmt.Sprintf("names share boards by chance (%s; %d in all): another seed or a greater distance may part them", o.example, o.shared))
	}
}
