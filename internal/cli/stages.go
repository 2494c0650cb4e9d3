package cli

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

// The tiles to slide come in groups, so that a reader keeps their place.
const (
	groupTiles = 5
	lineGroups = 4
)

// appendStages appends each stage's aim, its tiles to slide, and the board after it.
func appendStages(text []byte, row *request.Row) []byte {
	board, metric := row.Board, row.Result.Metric
	for i, stage := range row.Result.Stages {
		text = fmt.Appendf(text, "\nStage %d: put %s in place, in %s.\n", i+1, stage.Aim, countMoves(stage.Length, metric))
		tiles, heading := bytes.Fields(notation.AppendWholeMoves(nil, board, stage.Moves, notation.TileNumbers, metric)), "Slide: "
		for line := range slices.Chunk(tiles, groupTiles*lineGroups) {
			var groups [][]byte
			for group := range slices.Chunk(line, groupTiles) {
				groups = append(groups, bytes.Join(group, []byte(" ")))
			}
			text, heading = fmt.Appendf(text, "%s%s\n", heading, bytes.Join(groups, []byte(" | "))), "       "
		}
		text, board = append(text, notation.Draw(stage.Board)...), stage.Board
	}
	return append(text, '\n')
}
