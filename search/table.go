package search

import "slices"

// An Algorithm names a textbook search.
type Algorithm string

// The algorithms. Weighted A* is AStar with a Weight.
const (
	BFS           Algorithm = "bfs"
	DFS           Algorithm = "dfs"
	IDS           Algorithm = "ids" //nolint:revive // iterative deepening search, not a plural
	Bidirectional Algorithm = "bidirectional"
	AStar         Algorithm = "astar"
	IDAStar       Algorithm = "idastar"
	Greedy        Algorithm = "greedy"
	Best          Algorithm = "best"
)

// An Info says what an algorithm takes and promises.
type Info struct {
	Name    Algorithm
	Summary string
	// Shortest is true if its solution is a shortest one, given an admissible heuristic and no weight above 1.
	Shortest bool
	// Informed is true if it takes a heuristic, and Deepens if it searches again and again with a rising bound.
	Informed, Deepens bool
	// The defaults. One that is zero does not apply, but for Order: then moves follow the shape's own table.
	Weight     float64
	Duplicates Duplicates
	Order      string

	run func(*searcher)
}

var table = []Info{
	{Name: BFS, Summary: "breadth-first", Shortest: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).breadthFirst},
	{Name: DFS, Summary: "depth-first", Duplicates: DropAll, Order: "UDLR", run: (*searcher).depthFirst},
	{Name: IDS, Summary: "iterative deepening", Shortest: true, Deepens: true, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen},
	{Name: Bidirectional, Summary: "breadth-first from both ends", Shortest: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).meet},
	{Name: AStar, Summary: "A*", Shortest: true, Informed: true, Weight: 1, Duplicates: DropAll, Order: "UDLR", run: (*searcher).aStar},
	{Name: IDAStar, Summary: "IDA*", Shortest: true, Informed: true, Deepens: true, Weight: 1, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen},
	{Name: Greedy, Summary: "greedy best-first", Informed: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).greedy},
	{Name: Best, Summary: "best-first by similarity to the goal, as in 1990", Weight: 2, run: (*searcher).best},
}

// Algorithms lists them all.
func Algorithms() (names []Algorithm) {
	for _, info := range table {
		names = append(names, info.Name)
	}
	return names
}

// Info returns the algorithm's row of the table, which is zero if there is no such algorithm.
func (a Algorithm) Info() Info {
	if i := slices.IndexFunc(table, func(info Info) bool { return info.Name == a }); i >= 0 {
		return table[i]
	}
	return Info{}
}

// Informed reports whether the algorithm takes a heuristic.
func (a Algorithm) Informed() bool { return a.Info().Informed }

// Deepens reports whether the algorithm searches again and again with a rising bound.
func (a Algorithm) Deepens() bool { return a.Info().Deepens }
