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
	Name Algorithm
	// Title is its name for people, and Summary says how it picks the next node.
	Title, Summary string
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
	{
		Name: BFS, Title: "Breadth-first", Summary: "A queue: the oldest goes first.",
		Shortest: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).breadthFirst,
	},
	{
		Name: DFS, Title: "Depth-first", Summary: "A stack: the newest goes first.",
		Duplicates: DropAll, Order: "UDLR", run: (*searcher).depthFirst,
	},
	{
		Name: IDS, Title: "Iterative deepening", Summary: "It keeps no frontier, only its path. Deepest first.",
		Shortest: true, Deepens: true, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen,
	},
	{
		Name: Bidirectional, Title: "Bidirectional", Summary: "A level at a time, from the side with fewer nodes waiting. Odd numbers grow from the goal.",
		Shortest: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).meet,
	},
	{
		Name: AStar, Title: "A*", Summary: "Lowest f first; then the deepest, then the newest.",
		Shortest: true, Informed: true, Weight: 1, Duplicates: DropAll, Order: "UDLR", run: (*searcher).aStar,
	},
	{
		Name: IDAStar, Title: "IDA*", Summary: "IDA* keeps no frontier, only its path. Deepest first.",
		Shortest: true, Informed: true, Deepens: true, Weight: 1, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen,
	},
	{
		Name: Greedy, Title: "Greedy", Summary: "Lowest h first; then the newest.",
		Informed: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).greedy,
	},
	{
		Name: Best, Title: "Best by similarity", Summary: "Lowest f first; then the newest. Here h is a score, and high is good.",
		Weight: 2, run: (*searcher).best,
	},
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
