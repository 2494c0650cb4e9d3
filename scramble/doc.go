// Package scramble makes boards that are solvable, distinct and not already solved. The same goal,
// seed and request give the same boards on every machine and in every release, whatever tables and
// cores the solver has; a larger count only adds boards at the end.
//
// [Generator.Uniform] draws from all solvable boards, [Generator.Walk] walks the blank away from the
// goal, and [Generator.AtDistance] gives boards whose shortest solution has an exact length.
// Moves are single-tile, unless the Generator comes from [NewIn].
package scramble

// Three rules keep that promise. Every draw comes from the raw output of PCG (dice.go). Whether a
// candidate is accepted depends on true distances, and never on a clock or on the path that the solver
// found. And the constants that choose a method are frozen: changing one changes the boards.
