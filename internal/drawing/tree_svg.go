package drawing

// From the top down, a level has the lines that lead to it, a band for the order of expansion and the move,
// the board, and the lines of text.
const (
	branchHeight = 9
	bandHeight   = 22
	valueHeight  = 12
	badgeHeight  = 15
	// stemGap keeps the band's contents off the line that passes between them.
	stemGap  = 4
	panelGap = 28
	headRoom = 22 // for a panel's heading
)

var (
	valueFont = font{10, black, false}
	badgeFont = font{10, white, true}
	rulePen   = pen{"#bbbbbb", 0.6, ""}
)

// A treePicture is the panels of a tree, on their way to SVG.
type treePicture struct {
	canvas
	caption  Caption
	geometry geometry
	layout   layout
	// pitch is the height of a level.
	pitch float64
}

// SVG returns the picture of a tree that is neither empty nor too large.
func (t *Tree) SVG(caption Caption) string {
	p := &treePicture{caption: caption, geometry: newGeometry(t.nodes[0].board, treeCell)}
	p.layout = layout{p.nodeWidth, map[*node]float64{}}
	for _, n := range t.nodes {
		p.pitch = max(p.pitch, p.nodeHeight(n)+branchHeight)
	}
	panelsWidth, panelsHeight := p.panels(t)

	var c canvas
	titleWidth, top := c.title(caption.title())
	outcomeWidth, height := c.notes(0, top-3, caption.Outcome)
	top += height + 6
	bottom := top + panelsHeight
	keyWidth, height := c.key(t, caption, bottom+panelGap)
	width := max(titleWidth, outcomeWidth, panelsWidth, keyWidth)
	c.line(rulePen, "M0 %vh%v", bottom+panelGap/2, width)
	c.add(`<g transform="translate(%v %v)">`+"\n", (width-panelsWidth)/2, top)
	c.WriteString(p.String() + "</g>\n")
	return c.svg(width, bottom+panelGap+height, caption.title())
}

// panels sets the panels side by side, in as many rows as it takes, and returns their size.
func (p *treePicture) panels(t *Tree) (width, bottom float64) {
	outlines, widest := make([]outline, len(t.panels)), float64(pageWidth)
	for i, panel := range t.panels {
		outlines[i] = p.layout.row(panel.roots)
		left, right := outlines[i].extent()
		widest = max(widest, right-left)
	}
	x, top := 0.0, 0.0
	for i, panel := range t.panels {
		left, right := outlines[i].extent()
		heading := t.heading(i)
		own := max(right-left, headingFont.width(heading))
		if x > 0 && x+own > widest && !panel.backward { // the two sides of a search stay side by side
			x, top = 0, bottom+panelGap/2
		}
		y := top
		if heading != "" {
			p.text(x, y+7, fromLeft, headingFont, heading)
			p.line(rulePen, "M%v %vh%v", x, y+16, own)
			y += headRoom
		}
		for _, root := range panel.roots {
			bottom = max(bottom, p.subtree(root, x+(own-left-right)/2+p.layout.offset[root], y))
		}
		width, x = max(width, x+own), x+own+panelGap
	}
	return width, bottom
}

// subtree draws a node, whose band is centred on x and begins at y, and all below it. It returns where they end.
func (p *treePicture) subtree(n *node, x, y float64) (bottom float64) {
	bottom = y + p.nodeHeight(n)
	// Siblings share a stretch of line, so the fainter ones go first, and the path last.
	for _, rank := range []func(*node) bool{
		func(child *node) bool { return !child.onPath && child.fate != kept },
		func(child *node) bool { return !child.onPath && child.fate == kept },
		func(child *node) bool { return child.onPath },
	} {
		for _, child := range n.children {
			if rank(child) {
				p.line(child.look().frame, "M%v %vV%vh%vv%v", x, bottom, y+p.pitch-2, p.layout.offset[child], bandHeight+2)
			}
		}
	}
	p.node(n, x, y)
	for _, child := range n.children {
		bottom = max(bottom, p.subtree(child, x+p.layout.offset[child], y+p.pitch))
	}
	return bottom
}

func (p *treePicture) node(n *node, x, y float64) {
	l, g := n.look(), p.geometry
	p.add(`<g class="node">`)
	if order := n.order(); order != "" {
		p.badge(x-stemGap-badgeWidth(order), y+bandHeight/2, order)
	}
	if n.parent != nil {
		p.text(x+stemGap+1, y+bandHeight/2, fromLeft, font{valueFont.size, l.ink, n.onPath}, n.move(p.caption.Moves))
	}
	p.board(x-g.width/2, y+bandHeight, g, n.board, l, nil)
	y += bandHeight + g.height + 3 + valueHeight/2
	for _, line := range n.values(p.caption.Informed) {
		p.text(x, y, centred, font{valueFont.size, l.ink, false}, line)
		y += valueHeight
	}
	if word := fates[n.fate].word; word != "" {
		p.text(x, y, centred, font{valueFont.size, l.frame.colour, n.onPath}, word)
	}
	p.add("</g>\n")
}

func (p *treePicture) nodeWidth(n *node) float64 {
	width := max(p.geometry.width, valueFont.width(fates[n.fate].word))
	for _, line := range n.values(p.caption.Informed) {
		width = max(width, valueFont.width(line))
	}
	if n.parent != nil {
		width = max(width, 2*(stemGap+valueFont.width(n.move(p.caption.Moves))))
	}
	return max(width, 2*(stemGap+badgeWidth(n.order())))
}

func (p *treePicture) nodeHeight(n *node) float64 {
	lines := len(n.values(p.caption.Informed))
	if fates[n.fate].word != "" {
		lines++
	}
	return bandHeight + p.geometry.height + 4 + float64(lines)*valueHeight
}

func badgeWidth(order string) float64 { return max(badgeHeight, badgeFont.width(order)+6) }

// badge writes a place in the order of expansion, from x rightward and centred on y.
func (c *canvas) badge(x, y float64, order string) {
	c.box(x, y-badgeHeight/2.0, badgeWidth(order), badgeHeight, badgeHeight/2.0, black, pen{black, 0, ""})
	c.text(x+badgeWidth(order)/2, y, centred, badgeFont, order)
}

// key draws the goal, and beside it what the marks mean. It returns the size that they take.
func (c *canvas) key(t *Tree, caption Caption, top float64) (width, height float64) {
	const indent, lineHeight = 22, noteHeight + 2
	g := newGeometry(caption.Goal, treeCell)
	column := max(g.width, noteFont.width("Goal"))
	c.board((column-g.width)/2, top+2, g, caption.Goal, plainLook, nil)
	c.text(column/2, top+g.height+13, centred, noteFont, "Goal")

	x, y := column+20, top
	c.badge(x, y+noteHeight/2, "1")
	width, _ = c.notes(x+indent, y, orderMeaning)
	for _, s := range t.samples() {
		y += lineHeight
		c.box(x+1.5, y+2, 12, 12, 0, s.look.tiles, s.look.frame)
		own, _ := c.notes(x+indent, y, s.meaning)
		width = max(width, own)
	}
	y += lineHeight
	notesWidth, notesHeight := c.notes(x, y, append(t.notes(caption), boardNote(caption.Goal))...)
	return x + max(indent+width, notesWidth), max(g.height+20, y+notesHeight-top)
}
