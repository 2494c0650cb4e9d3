package exact

import (
	"cmp"
	"math"
	"slices"

	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/engine/kernel"
)

// A worker is one core's share of a search.
type worker struct {
	batch kernel.Batch // first, so that its nodes lie on cache lines
	stack []kernel.Node
	// A small iteration starts from the fringe of the one before, and leaves its own. Either may be nil.
	from, to *fringe
	fringes  *[2]fringe // nil unless the worker leads its search
	*search
	nodeQuota           int // nodes that it may examine before it reports to the search
	expanded, generated int64
}

// expand makes the children of a block of nodes, and returns those within the bound.
func (w *worker) expand(parents []kernel.Node) (children []kernel.Ref, generated int) {
	count, generated := w.tree.Expand(&w.batch, parents)
	return w.batch.Refs[:count], generated
}

// appendChildren is expand with the cost counted, and the children appended to nodes.
// The parents may lie in the spare room of nodes.
func (w *worker) appendChildren(nodes, parents []kernel.Node) []kernel.Node {
	children, generated := w.expand(parents)
	w.nodeQuota -= len(parents)
	w.expanded += int64(len(parents))
	w.generated += int64(generated)
	end := len(nodes)
	nodes = slices.Grow(nodes, len(children))[:end+len(children)]
	for i, ref := range children {
		nodes[end+i] = *w.batch.Node(ref)
	}
	if w.to != nil && !w.to.add(&w.batch, generated) {
		w.to = nil
	}
	return nodes
}

// follow returns the node at the end of a path from n, unless the bound or the rules cut it off.
func (w *worker) follow(n kernel.Node, path []byte) (_ kernel.Node, ok bool) {
	here := []kernel.Node{n}
	for _, move := range path {
		children, _ := w.expand(here)
		i := slices.IndexFunc(children, func(ref kernel.Ref) bool {
			return w.tiers.metric.lastDigit(w.batch.Node(ref).Trail) == move
		})
		if i < 0 {
			return n, false
		}
		here[0] = *w.batch.Node(children[i])
		here[0].Trail = emptyTrail
	}
	return here[0], true
}

// An outcome is how the search of a subtree ended.
type outcome int

const (
	exhausted outcome = iota // it holds no solution within the bound
	found
	tooLarge    // it has more nodes than the quota
	interrupted // the whole search is over
)

// Wide blocks are faster for each node, but overshoot a solution by more. So a block starts narrow, narrowest
// where a solution is known to be near, and gains a node whenever widening more have been expanded.
const (
	searchBlock  = 24
	retraceBlock = 4
	widening     = 256
)

// explore searches the subtrees under the nodes on the stack depth first, a block of nodes at a time.
// If it finds the goal it returns the trail of the goal's node, and can be called again for the next.
//
// The stack mixes depths, so blocks stay full. A node with no moves left is the goal.
func (w *worker) explore(firstBlock int, quota int64) (trail uint64, _ outcome) {
	for fresh, done := 0, 0; ; {
		for i := fresh; i < len(w.stack); i++ {
			if trail := w.stack[i].Trail; w.stack[i].MovesLeft == 0 {
				w.stack = slices.Delete(w.stack, i, i+1)
				return trail, found
			}
		}
		block := min(w.tree.MaxParents(), firstBlock+done/widening)
		if w.from != nil && len(w.stack) < block {
			taken := w.from.take(&w.batch, block)
			w.tree.(*singleTree).raise(&w.batch, taken)
			w.stack = slices.Insert(w.stack, 0, w.batch.Nodes[:taken]...)
		}
		switch {
		case len(w.stack) == 0:
			return 0, exhausted
		case int64(done) > quota:
			return 0, tooLarge
		case w.nodeQuota == 0 && !w.renewQuota():
			return 0, interrupted
		}
		fresh = len(w.stack) - min(len(w.stack), block, w.nodeQuota)
		done += len(w.stack) - fresh
		w.stack = w.appendChildren(w.stack[:fresh], w.stack[fresh:])
	}
}

// solve explores under root, or from the fringe that it has led to, and returns all the moves to the goal. A trail
// holds only the first of them, so it searches again from the trail's end, where next to nothing is left of the tree.
func (w *worker) solve(root kernel.Node, quota int64) (path []byte, _ outcome) {
	for block := searchBlock; ; block = retraceBlock {
		w.stack = w.stack[:0]
		if w.from == nil {
			w.stack = append(w.stack, root)
		}
		trail, result := w.explore(block, quota)
		if result != found {
			return nil, result
		}
		w.from, w.to = nil, nil
		known := len(path)
		path = w.tiers.metric.appendTrail(path, trail)
		if len(path)-known == int(root.MovesLeft) {
			return path, found
		}
		root, _ = w.follow(root, path[known:])
	}
}

// split returns about want subtrees that together hold every solution in the named one, whose root is
// given. The one with the most slack comes first: it is likely to be the largest, and the likeliest to
// hold a solution.
func (w *worker) split(name string, root kernel.Node, want int) (pieces []ledger.Subtree, ok bool) {
	size := func(n *kernel.Node) float64 { return math.Exp2(w.tree.Growth() * float64(totalSlack(n))) }
	nodes, total := []kernel.Node{root}, size(&root)
	// Subtrees of one depth differ a thousandfold, so each round cuts only those larger than the mean wanted.
	for len(nodes) < want {
		var small, large []kernel.Node
		for _, n := range nodes {
			if size(&n) < total/float64(want) || n.MovesLeft == 0 || w.tiers.metric.isFull(n.Trail) {
				small = append(small, n)
			} else {
				large = append(large, n)
			}
		}
		if len(large) == 0 {
			break
		}
		nodes, ok = w.deepen(small, large)
		if !ok {
			return nil, false
		}
		total = 0
		for i := range nodes {
			total += size(&nodes[i])
		}
	}
	for i := range nodes {
		pieces = append(pieces, ledger.Subtree{
			Name: string(w.tiers.metric.appendTrail([]byte(name), nodes[i].Trail)), Share: size(&nodes[i]) / total,
		})
	}
	slices.SortStableFunc(pieces, func(a, b ledger.Subtree) int { return cmp.Compare(b.Share, a.Share) })
	return pieces, true
}

// deepen appends the children of any number of nodes to next. It returns false if the search is over.
func (w *worker) deepen(next, level []kernel.Node) (_ []kernel.Node, ok bool) {
	for len(level) > 0 {
		if w.nodeQuota == 0 && !w.renewQuota() {
			return nil, false
		}
		count := min(len(level), w.tree.MaxParents(), w.nodeQuota)
		next, level = w.appendChildren(next, level[:count]), level[count:]
	}
	return next, true
}

// totalSlack returns a node's total slack over all partitions.
func totalSlack(n *kernel.Node) (total int) {
	for _, slack := range &n.Slacks {
		total += int(slack / kernel.SlackUnit)
	}
	return total
}
