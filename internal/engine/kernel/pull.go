package kernel

import "unsafe"

// A Source is a cohort's set of orders, and the move that leads from it.
type Source struct {
	Orders *Chunk // the first of them
	Move   *Move
}

func pullPortable(seen, table, scratch []Chunk, sources []Source) (grew bool) {
	for _, source := range sources {
		orders := unsafe.Slice(source.Orders, len(scratch))
		if source.Move == nil {
			for i := range scratch {
				scratch[i].add(orders[i][0], orders[i][1])
			}
			continue
		}
		for _, c := range source.Move.copied {
			from := &orders[c.source/chunkBytes]
			scratch[c.target/chunkBytes].add(from[0], from[1])
		}
		for _, c := range source.Move.shuffled {
			if from := &orders[c.source/chunkBytes]; from[0]|from[1] != 0 {
				s := c.shuffle
				middle := s.unit(2, from)
				scratch[c.target/chunkBytes].add(s.unit(0, from)|s.unit(1, from)<<24|middle<<48, middle>>16|s.unit(3, from)<<8|s.unit(4, from)<<32)
			}
		}
	}
	var found uint64
	for i := range scratch {
		low, high := scratch[i][0]&^seen[i][0], scratch[i][1]&^seen[i][1]
		scratch[i], found = Chunk{}, found|low|high
		seen[i].add(low, high)
		if table != nil {
			table[i].add(low, high)
		}
	}
	return found != 0
}

func (c *Chunk) add(low, high uint64) {
	c[0] |= low
	c[1] |= high
}

// unit returns one unit of a chunk after the shuffle.
func (s *shuffle) unit(number int, c *Chunk) uint64 {
	b, u := (*[3]uint8)(unsafe.Add(unsafe.Pointer(c), s.sources[number])), s.units[number]
	return uint64(u[0][b[0]] | u[1][b[1]] | u[2][b[2]])
}
