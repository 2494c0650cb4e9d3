package colour

// A Table gives the distances of one colouring's tracks, modulo 3, in two bits each.
type Table struct {
	*layout
	words []uint64
	lines [][]int // the cells of each line
}

// NewTable returns the table whose words [Build] gave for key.
func NewTable(key Key, words []uint64) *Table {
	l, _ := newLayout(key)
	t := &Table{layout: l, words: words, lines: make([][]int, key.Width+key.Height)}
	for line := range t.lines {
		_, t.lines[line] = key.cellsOn(line)
	}
	return t
}

func (t *Table) residue(index uint32) uint32 {
	return uint32(t.words[index/32] >> (index % 32 * 2) & 3)
}

// distance returns the whole distance of a track by walking downhill to the goal.
func (t *Table) distance(here track) (distance int) {
	goals := [...]uint32{t.index(t.trackOf(t.Goal, rows)), t.index(t.trackOf(t.Goal, columns))}
	for ; t.index(here) != goals[here.axis]; distance++ {
		here = t.descend(here)
	}
	return distance
}

func (t *Table) descend(here track) track {
	lower := (t.residue(t.index(here)) + 2) % 3
	for _, cell := range t.lines[t.line(here.axis, here.cell)] {
		next := track{t.crossing[here.axis][cell].cross(here.sequence), 1 - here.axis, cell}
		if t.residue(t.index(next)) == lower {
			return next
		}
	}
	panic("colour: no way down in table " + t.String() + ": the board cannot reach the goal")
}
