package drawing

import "math"

// siblingGap is the least room between two nodes of a level.
const siblingGap = 10

// An outline holds how far a tree reaches to the left and the right on each of its levels.
type outline []struct{ left, right float64 }

// A layout places nodes from side to side (Reingold and Tilford, 1981). Each subtree is laid out alone, and then
// pushed as near to its elder siblings as their outlines allow. A parent is centred over its children.
type layout struct {
	width func(*node) float64
	// offset is from the centre of a node's parent, or for a root from that of all the roots.
	offset map[*node]float64
}

// row places siblings around 0, and returns the outline of their subtrees together.
func (l layout) row(siblings []*node) (whole outline) {
	last := 0.0
	for i, n := range siblings {
		half := l.width(n) / 2
		own := append(outline{{-half, half}}, l.row(n.children)...)
		if i > 0 {
			last = math.Inf(-1)
		}
		for level := range min(len(whole), len(own)) {
			last = max(last, whole[level].right+siblingGap-own[level].left)
		}
		l.offset[n] = last
		own.shift(last)
		for level := range own {
			if level < len(whole) {
				whole[level].right = own[level].right
			} else {
				whole = append(whole, own[level])
			}
		}
	}
	for _, n := range siblings {
		l.offset[n] -= last / 2
	}
	whole.shift(-last / 2)
	return whole
}

func (o outline) shift(by float64) {
	for level := range o {
		o[level].left += by
		o[level].right += by
	}
}

func (o outline) extent() (left, right float64) {
	for _, level := range o {
		left, right = min(left, level.left), max(right, level.right)
	}
	return left, right
}
