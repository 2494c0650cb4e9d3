package slide

import (
	"time"

	"github.com/slide/slide/puzzle"
)

// DefaultMemory is the memory budget of a [Solver] whose [Config] names none.
const DefaultMemory = 1 << 30

// Config says what a [Solver] may use. The zero Config uses all cores and leaves the disk alone.
type Config struct {
	// CacheDir is the folder where tables are kept between runs. If it is empty they live in memory only.
	CacheDir string
	// Jobs is the number of cores to use; 0 means all.
	Jobs int
	// Memory is the budget in bytes; 0 means DefaultMemory.
	Memory int64
	// Notify receives rare one-line messages: the cache cannot be written, a damaged table is being
	// rebuilt, or another process is building a table that this one waits for.
	Notify func(message string)
}

// Options says what to solve for. The zero Options asks for a shortest path to [puzzle.Last].
type Options struct {
	// Goal is the board to reach.
	Goal puzzle.Board
	// TimeLimit and NodeLimit stop the search; 0 means no limit. Nodes are those examined.
	TimeLimit time.Duration
	NodeLimit int64
	// Progress is called a few times a second during long work, by one goroutine at a time.
	Progress func(Progress)
}

// Progress is a snapshot of long work.
type Progress struct {
	// Table names the table that is being built. It is empty during search.
	Table string
	// LowerBound is a length that no solution is shorter than.
	LowerBound int
	// Examined is the number of nodes examined so far.
	Examined int64
	// Done is the share of the table, or of the search at this bound, that is finished: 0 to 1.
	Done float64
}
