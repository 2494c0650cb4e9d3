// Package slide solves sliding-tile puzzles: every solution that it returns has been replayed, and it
// calls one shortest only when that is proven.
//
// Make one [Solver] and keep it: it builds tables as the work pays for them, and uses them for later
// boards. It never prints, exits or reads the environment, and touches the disk only if given a cache
// folder. Boards come from package notation (text), puzzle (slices) or scramble (shuffles).
package slide
