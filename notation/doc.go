// Package notation reads boards as people write them, and writes boards and moves one way.
//
// [Parse] reads one board and a [Reader] streams any number, in these forms:
//
//	8 2 0/4 6 1/3 7 5       rows joined by "/", or a row a line
//	1,2,5,3,4,0,6,7,8       a flat list, square unless a size is given
//	4x1:2,3,1,0             a size, width first, and then the tiles
//	12  1 2 3 4 5 6 7 0 8   a number and a board on one line: the number is its label
//
// A base-9 state is read only when [Options] asks for it, and [ReadShape] reads an adjacency table.
//
// Reading has three steps, a file each: line.go turns a line into tiles and row ends, reader.go
// decides which lines make up one board, and layout.go decides what shape they have.
package notation
