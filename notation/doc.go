// Package notation reads boards and moves as people write them. Whatever it accepts is a valid board,
// and whatever it writes reads back the same.
//
// [Parse] reads one board and a [Reader] streams any number, in forms such as these:
//
//	8 2 0/4 6 1/3 7 5       rows joined by "/" or ";", or a row a line, in a box or not
//	1,2,5,3,4,0,6,7,8       a flat list, square unless a size is given
//	[[1,2,3],[4,0,5]]       nested lists
//	812043765               digits, or 16 hexadecimal ones
//	4x1:2,3,1,0             a size, width first, and then the tiles
//	12  1 2 3 4 5 6 7 0 8   a label and a board
//	1 2 =/4 0 5             a wall
//
// It also reads a size on a line of its own, CSV and TSV tables, and JSON objects. A base-9 state is
// read only when [Options] asks for it, and [ReadShape] reads an adjacency table.
//
// Reading has four steps, a file each: scan.go turns text into lines of tokens, paragraph.go decides
// which lines make up one board, layout.go what shape they have, and builder.go which tile is which.
package notation
