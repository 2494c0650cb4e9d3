// Package notation reads boards and moves as people write them. Whatever it accepts is a valid board,
// and whatever it writes reads back the same. Where two readings would give different boards, it refuses.
//
// [Parse] reads one board and a [Reader] streams any number, in forms such as these:
//
//	8 2 0/4 6 1/3 7 5       rows joined by "/" or ";", or a row a line, in a box or not
//	1,2,5,3,4,0,6,7,8       a flat list, square unless a size is given
//	[[1,2,3],[4,None,5]]    nested lists, with anything for the blank
//	812043765               digits, or 16 hexadecimal ones
//	4x1:2,3,1,0             a size, width first, and then the tiles
//	12  1 2 3 4 5 6 7 0 8   a label and a board
//	goal = [0,1,2,3]        the goal of the board beside it
//	1 2 =/4 0 5             a wall
//	A B C/? ? ?/? ? ?       letters, and in a goal any tile: see [Options.ParseGoal]
//
// Text goes through six stages, a file each:
//
//	classify.go  sorts out the lines: decoration, titles, goal comments, table rows, and the rest
//	scan.go      turns the rest into tokens, once prefix.go has taken off labels and code
//	group.go     decides which lines make up one board; header.go, what numbers above them mean
//	arrange.go   lays a board's tokens on its cells
//	number.go    finds the blank, and which tile is which; names.go, tiles that are not just numbers
//	pair.go      gives each board its goal
//
// Tables and JSON (columns.go, record.go, sheet.go) hand their fields to the same stages. A solution is freed of
// its surroundings (solution_text.go), and then tried in every form (solution_forms.go, solution_walk.go).
package notation
