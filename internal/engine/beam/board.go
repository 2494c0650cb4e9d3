package beam

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// A tile is its home, and that spot's asHome.
type tile struct {
	home   spot
	asHome int32
}

// A board is being solved in place. Its tiles are named by their homes.
type board struct {
	*layout
	tiles  []tile // on each spot, but for the blank's
	places []spot // of each tile, but for the blank
	// The code of each tile stands at its place in the first of these, and at its home in the second.
	byPlace, byHome []uint8
	blank           spot
	blankHome       spot
	trail           []spot // where the blank has been, the present spot last
}

func newBoard(l *layout, start, goal puzzle.Board) *board {
	size, homes := len(l.sites), goal.Places()
	b := &board{
		layout: l, tiles: make([]tile, size), places: make([]spot, size), blank: l.spots[start.Blank()], blankHome: l.spots[goal.Blank()],
		byPlace: slices.Repeat([]uint8{wallCode}, size), byHome: slices.Repeat([]uint8{wallCode}, size),
	}
	for cell, at := range l.spots {
		b.put(l.spots[homes[start.Tile(cell)]], at)
	}
	b.byPlace[b.blank], b.byHome[b.blankHome], b.trail = blankCode, blankCode, []spot{b.blank}
	return b
}

func (b *board) put(home, at spot) {
	code := b.travel(home, at).code()
	b.tiles[at], b.places[home], b.byPlace[at], b.byHome[home] = tile{home, b.sites[home].asHome}, at, code, code
}

// shiftGoal makes a move on the goal: the tile whose home was the given spot now has the one that was the blank's.
func (b *board) shiftGoal(to spot) {
	b.put(b.blankHome, b.places[to])
	b.byHome[to], b.blankHome = blankCode, to
}

// manhattan adds up the distances of the tiles from home.
func (b *board) manhattan() (sum int) {
	for _, at := range b.spots {
		if at != b.blank {
			sum += b.steps(b.travel(b.tiles[at].home, at))
		}
	}
	return sum
}

// isHome reports whether a tile, or the blank, is where it may end.
func (b *board) isHome(tile spot) bool {
	if tile == b.blankHome {
		return b.travel(tile, b.blank).kind() == 0
	}
	return b.byHome[tile] == homeCode
}

// reduce removes from a trail, in place, each move that the next one takes back.
func reduce(trail []spot) []spot {
	kept := trail[:0]
	for _, at := range trail {
		if n := len(kept); n >= 2 && kept[n-2] == at {
			kept = kept[:n-1]
		} else {
			kept = append(kept, at)
		}
	}
	return kept
}

func (l *layout) moves(trail []spot) []puzzle.Move {
	moves := make([]puzzle.Move, len(trail)-1)
	for i := range moves {
		moves[i] = puzzle.Move{From: int(l.sites[trail[i]].cell), To: int(l.sites[trail[i+1]].cell)}
	}
	return moves
}
