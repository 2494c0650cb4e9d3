// Package puzzle guarantees that every [Board] it hands out is valid, and decides exactly whether
// one board can reach another.
//
// A [Shape] is a table of which cells touch, a [Board] puts tiles on a shape, and a [Move] takes the
// blank to a neighbouring cell. A goal is just another board, so nothing here assumes a particular one.
// A goal may be a pattern, which says for each cell what may end there: see [NewNamedBoard].
// A shape also knows the moves of each [Metric], its symmetries and its blocks.
package puzzle
