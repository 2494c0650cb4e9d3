package beam

import "slices"

// A history remembers how each node of the beam was reached. The nodes of a level soon all descend from a
// few of an earlier one, so it keeps dropping the others, and stays a few dozen levels' worth in size.
type history struct {
	levels [][]link // levels[i] leads to the nodes of level i+1
	tidied int      // the number of levels when it last dropped nodes
	// The pinned node is kept even if it has no descendants.
	pinned, pinnedLevel int
}

// A link is a node's parent in the level before, and below that the cell of its blank.
type link uint32

const (
	cellBits = 16 - codeBits
	maxWidth = 1 << (32 - cellBits)
)

func (l link) parent() int   { return int(l >> cellBits) }
func (l link) blank() uint16 { return uint16(l % (1 << cellBits)) }

func (h *history) reset() { *h = history{levels: h.levels[:0]} }

// pin keeps a node of the newest level, in place of the one pinned before.
func (h *history) pin(node int) { h.pinned, h.pinnedLevel = node, len(h.levels) }

func (h *history) add(nodes []node) {
	level := make([]link, len(nodes))
	for i := range nodes {
		level[i] = link(nodes[i].parent)<<cellBits | link(nodes[i].blank)
	}
	h.levels = append(h.levels, level)
	if len(h.levels) >= h.tidied+32 && len(nodes) > 256 {
		h.tidy()
	}
}

// tidy works back from the newest level, keeping only parents, until a level has none to drop.
func (h *history) tidy() {
	for level := len(h.levels) - 1; level > 0; level-- {
		children, parents := h.levels[level], h.levels[level-1]
		places := make([]link, len(parents)) // from 1, among those that stay
		for _, child := range children {
			places[child.parent()] = 1
		}
		if level == h.pinnedLevel {
			places[h.pinned] = 1
		}
		kept := parents[:0]
		for i, parent := range parents {
			if places[i] != 0 {
				kept = append(kept, parent)
				places[i] = link(len(kept))
			}
		}
		if len(kept) == len(parents) && level < h.tidied {
			break
		}
		for i, child := range children {
			children[i] = (places[child.parent()]-1)<<cellBits | link(child.blank())
		}
		if level == h.pinnedLevel {
			h.pinned = int(places[h.pinned]) - 1
		}
		h.levels[level-1] = slices.Clone(kept)
	}
	h.tidied = len(h.levels)
}

// way returns the blank's cell after each move that led to a node.
func (h *history) way(level, node int) []uint16 {
	stops := make([]uint16, level, level+1)
	for ; level > 0; level-- {
		l := h.levels[level-1][node]
		stops[level-1], node = l.blank(), l.parent()
	}
	return stops
}
