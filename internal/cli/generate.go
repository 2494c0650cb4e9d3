package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/scramble"
)

// generateFlags holds the flags of generate.
type generateFlags struct {
	options        request.GenerateOptions
	walk, distance int
	seeded         bool
	roster         string
	shapes         shapeFlags
	command        *cobra.Command
	resources
}

func (a *app) generateCommand() *cobra.Command {
	var f generateFlags
	command := &cobra.Command{
		Use:   "generate",
		Short: "Make random boards, or boards of an exact difficulty",
		Long: `Print boards that are solvable, distinct and not already solved, one on each line. They are
uniformly random unless --walk or --distance is given, and 3x3 unless --size, --shape or the
goal says otherwise. A goal other than the default stands above them, in a comment that the
other commands obey. A seed gives the same boards on every machine and in every release.

--roster gives each name in a file its own boards, whoever else is listed. With --json that
is a key for 'slide verify --key'.

A request that is known to be impossible is refused with exit code 2. One that takes too
long stops at a limit with exit code 4, after the boards found so far.`,
		Example: `  slide generate --size 4x4 --count 10
  slide generate --walk 12 --goal snail
  slide generate --distance 24 --count 30 --seed 7 --json > key.jsonl
  slide generate --roster names.txt --distance 12 --seed 7 --json > key.jsonl
  slide generate --size 4x4 --metric multi --distance 20 --json
  slide generate --size 4x4 --distance 50 | slide solve`,
		Args:              onlyFlags("--size 4x4 --count 10"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			given := command.Flags().Changed
			if given("walk") {
				f.options.Walk = &f.walk
			}
			if given("distance") {
				f.options.Distance = &f.distance
			}
			if given("roster") {
				names, err := a.readRoster(command.Context(), f.roster)
				if err != nil {
					return err
				}
				f.options.Names = names
			}
			f.seeded = given("seed")
			if !f.seeded {
				f.options.Seed = uint64(rand.Uint32()) // short enough to write down
			}
			return a.generate(command.Context(), &f)
		},
	}
	f.command = command
	flags := command.Flags()
	flags.SortFlags = false
	f.options.TimeLimit = request.Duration(scramble.DefaultTimeLimit)
	f.shapes.addFlags(command)
	flags.IntVar(&f.options.Count, "count", 1, "make `N` boards, or so many for each name")
	flags.StringVar(&f.roster, "roster", "", "make boards for each name in `FILE`: a name a line, or CSV with a header")
	flags.Uint64Var(&f.options.Seed, "seed", 0, "the `NUMBER` that decides the boards (default: a new one, told on standard error)")
	flags.IntVar(&f.walk, "walk", 0, "walk the blank `N` random steps from the goal")
	flags.IntVar(&f.distance, "distance", 0, "make boards whose shortest solution has exactly `N` moves")
	flags.BoolVar(&f.options.Key, "json", false, "print an answer key: a JSON object for each board, with a shortest solution if one is known")
	flags.Int64Var(&f.options.Rarity, "rarity-limit", scramble.DefaultRarityLimit,
		"stop at once if a far distance is known to be rarer than one board in `N`; 0 means no limit")
	addOptions(command, &f.options.Options)
	f.addFlags(command)
	return command
}

// generation checks the flags.
func (f *generateFlags) generation() (_ *request.Generation, err error) {
	options := f.options
	if options.Moves != "" && !options.Key {
		return nil, errors.New("--moves is the notation of the answer key, so it needs --json")
	}
	if options.Shape, err = f.shapes.shape(); err != nil {
		return nil, err
	}
	goal := boardFlags{options: request.Options{Goal: options.Goal}, command: f.command}
	if options.Goal, err = goal.goalText(); err != nil {
		return nil, err
	}
	if options.Memory, err = f.budget(); err != nil {
		return nil, err
	}
	return request.NewGeneration(options)
}

func (a *app) generate(ctx context.Context, f *generateFlags) error {
	generation, err := f.generation()
	if err != nil {
		return usageError{err}
	}
	generation.Progress = a.console.progress()
	cache, _ := cacheDir() // without one the tables live in memory, and the boards are the same
	err = a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		var line []byte
		heading := generation.GoalComment()
		var owners owners
		defer owners.warn(a.console)
		for made, err := range generation.Boards(ctx, solver) {
			if err != nil {
				return err
			}
			if line == nil && !f.seeded {
				a.console.warn(fmt.Sprintf("to get these boards again, add --seed %d", f.options.Seed))
			}
			if f.options.Key {
				line = report.AppendGenerated(line[:0], made)
			} else {
				board, _ := notation.FormatBoard(made.Board, made.Name, notation.AsRows) // rows hold any board
				line, heading = fmt.Appendln(append(line[:0], heading...), board), ""
			}
			owners.add(made)
			if _, err := a.console.Write(line); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case errors.Is(err, scramble.ErrImpossible):
		return usageError{err}
	case errors.Is(err, scramble.ErrStopped):
		a.console.warn(err.Error() + "; raise the limit to go on")
		a.exitWith(exitLimit)
		return nil
	}
	return err
}
