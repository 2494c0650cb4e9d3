package search

import "slices"

// An Algorithm names a textbook search.
type Algorithm string

// The algorithms. Weighted A* is AStar with a Weight.
const (
	BFS           Algorithm = "bfs"
	DFS           Algorithm = "dfs"
	UCS           Algorithm = "ucs"
	DLS           Algorithm = "dls"
	IDS           Algorithm = "ids" //nolint:revive // iterative deepening search, not a plural
	Bidirectional Algorithm = "bidirectional"
	AStar         Algorithm = "astar"
	IDAStar       Algorithm = "idastar"
	RBFS          Algorithm = "rbfs"
	Greedy        Algorithm = "greedy"
	Beam          Algorithm = "beam"
	HillClimbing  Algorithm = "hill-climbing"
	Annealing     Algorithm = "annealing"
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
	// Costs is true if it minds what moves cost. If it is Shortest too, its solution is then a cheapest one.
	Costs bool
	// KeepsPath is true if it holds little more than the way to the node in hand, and Random if it takes a seed.
	KeepsPath, Random bool
	// The defaults. One that is zero does not apply, but for Order: then moves follow the shape's own table.
	Weight            float64
	Duplicates        Duplicates
	Order             string
	Ties              Ties
	GoalTest          GoalTest
	DepthLimit, Width int

	run func(*searcher)
}

var table = []Info{
	{
		Name: BFS, Title: "Breadth-first", Summary: "A queue: the oldest goes first.",
		Shortest: true, Duplicates: DropAll, Order: "UDLR", Ties: Oldest, GoalTest: OnExpand, run: (*searcher).breadthFirst,
	},
	{
		Name: DFS, Title: "Depth-first", Summary: "A stack: the newest goes first.",
		Duplicates: DropAll, Order: "UDLR", GoalTest: OnExpand, run: (*searcher).depthFirst,
	},
	{
		Name: UCS, Title: "Uniform-cost", Summary: "Lowest g first; then the oldest.",
		Shortest: true, Costs: true, Duplicates: DropAll, Order: "UDLR", Ties: Oldest, GoalTest: OnExpand, run: (*searcher).aStar,
	},
	{
		Name: DLS, Title: "Depth-limited", Summary: "It keeps no frontier, only its path, which is cut off at the limit. Deepest first.",
		KeepsPath: true, Duplicates: DropParent, Order: "UDLR", DepthLimit: 50, run: (*searcher).depthLimited,
	},
	{
		Name: IDS, Title: "Iterative deepening", Summary: "It keeps no frontier, only its path. Deepest first.",
		Shortest: true, Deepens: true, KeepsPath: true, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen,
	},
	{
		Name: Bidirectional, Title: "Bidirectional", Summary: "A level at a time, from the side with fewer nodes waiting. Odd numbers grow from the goal.",
		Shortest: true, Duplicates: DropAll, Order: "UDLR", run: (*searcher).meet,
	},
	{
		Name: AStar, Title: "A*", Summary: "Lowest f first; then the deepest, then the newest.",
		Shortest: true, Informed: true, Costs: true, Weight: 1, Duplicates: DropAll, Order: "UDLR", Ties: Deepest, GoalTest: OnExpand, run: (*searcher).aStar,
	},
	{
		Name: IDAStar, Title: "IDA*", Summary: "IDA* keeps no frontier, only its path. Deepest first.",
		Shortest: true, Informed: true, Costs: true, Deepens: true, KeepsPath: true, Weight: 1, Duplicates: DropParent, Order: "UDLR", run: (*searcher).deepen,
	},
	{
		Name: RBFS, Title: "Recursive best-first", Summary: "The successor of lowest f, until an alternative is better. Then it forgets all below but the least f.",
		Shortest: true, Informed: true, Costs: true, KeepsPath: true, Weight: 1, Duplicates: DropParent, Order: "UDLR", run: (*searcher).recursiveBestFirst,
	},
	{
		Name: Greedy, Title: "Greedy", Summary: "Lowest h first; then the newest.",
		Informed: true, Costs: true, Duplicates: DropAll, Order: "UDLR", Ties: Newest, GoalTest: OnExpand, run: (*searcher).greedy,
	},
	{
		Name: Beam, Title: "Beam", Summary: "A level at a time, keeping only those of lowest f; then the oldest.",
		Informed: true, Costs: true, Duplicates: DropAll, Order: "UDLR", Width: 100, run: (*searcher).beam,
	},
	{
		Name: HillClimbing, Title: "Hill climbing", Summary: "The successor of lowest h, if that is lower than its own. It holds one board.",
		Informed: true, Costs: true, KeepsPath: true, Random: true, Order: "UDLR", run: (*searcher).hillClimbing,
	},
	{
		Name: Annealing, Title: "Simulated annealing", Summary: "A random successor: always if h falls, and otherwise less and less often. It holds one board.",
		Informed: true, Costs: true, KeepsPath: true, Random: true, Order: "UDLR", run: (*searcher).annealing,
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
