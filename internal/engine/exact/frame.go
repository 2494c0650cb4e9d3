package exact

import (
	"github.com/slide/slide/puzzle"
)

// A goalKey is all that the tables need to know of a goal, since tiles are named by their goal cells.
type goalKey struct {
	width, height, blank int
	metric               *metric
}

// A frame turns a problem into the one of its mirror images that the engine works on: no wider than
// tall, with the goal's blank on the lowest cell possible. So the goals first and last share their tiers.
type frame struct {
	tiers      *tiers
	turn, back [MaxCells]uint8
}

func (e *Engine) frameFor(goal puzzle.Board, m *metric) *frame {
	width, height := goal.Shape().Size()
	key := goalKey{width, height, goal.Blank(), m}
	if f, ok := e.frames.Load(key); ok {
		return f.(*frame)
	}
	upright := uprightShape(goal.Shape())
	stand := func(cell int) int {
		if x, y := goal.Shape().Position(cell); width > height {
			return x*height + y
		}
		return cell
	}
	var best []int
	for _, symmetry := range upright.Symmetries() {
		if best == nil || symmetry[stand(key.blank)] < best[stand(key.blank)] {
			best = symmetry
		}
	}
	f := &frame{tiers: e.tiersFor(upright, best[stand(key.blank)], m)}
	for cell := range upright.Cells() {
		f.turn[cell] = uint8(best[stand(cell)])
		f.back[f.turn[cell]] = uint8(cell)
	}
	e.frames.Store(key, f)
	return f
}

func uprightShape(shape *puzzle.Shape) *puzzle.Shape {
	width, height := shape.Size()
	upright, _ := puzzle.Rectangle(min(width, height), max(width, height)) // as valid as shape
	return upright
}

// moves turns a path that starts with the blank on the given cell back into the caller's terms.
func (f *frame) moves(blank int, path []byte) []puzzle.Move {
	moves := f.tiers.metric.steps(f.tiers.shape, blank, path)
	for i, move := range moves {
		moves[i] = puzzle.Move{From: int(f.back[move.From]), To: int(f.back[move.To])}
	}
	return moves
}
