package drawing

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A dotGraph is a tree on its way to Graphviz's language. Its labels are that language's HTML-like tables.
type dotGraph struct {
	strings.Builder
	caption Caption
	nodes   int
}

// DOT returns a tree that is neither empty nor too large as a graph for Graphviz to lay out.
func (t *Tree) DOT(caption Caption) string {
	d := &dotGraph{caption: caption}
	fmt.Fprintf(d, "digraph search {\n"+
		"graph [fontname=Helvetica, fontsize=11, ordering=out, splines=line, nodesep=0.15, ranksep=0.35, labelloc=t, labeljust=l, label=<%s>]\n"+
		"node [fontname=Helvetica, fontsize=10, shape=plain]\n"+
		"edge [arrowhead=none, tailport=s, headport=n]\n", t.dotKey(caption))
	for i, panel := range t.panels {
		if heading := t.heading(i); heading != "" {
			fmt.Fprintf(d, "subgraph cluster_%d {\ngraph [label=%q, color=%q]\n", i+1, heading, rulePen.colour)
		} else {
			d.WriteString("{\n")
		}
		for _, root := range panel.roots {
			d.subtree(root, "")
		}
		d.WriteString("}\n")
	}
	return d.String() + "}\n"
}

func (t *Tree) dotKey(caption Caption) string {
	const lineEnd = `<br align="left"/>`
	lines := append([]string{caption.Outcome, "Goal: " + caption.Goal.String(), "#1, #2, …: " + orderMeaning + " Thick lines are the solution's path."}, t.notes(caption)...)
	if !caption.Goal.Shape().IsGrid() {
		lines = append(lines, "Cells are listed in order.")
	}
	lines = append(lines, " ") // a gap above the root
	key := "<b>" + dotText(caption.title()) + "</b>" + lineEnd
	for _, line := range lines {
		key += dotText(line) + lineEnd
	}
	return key
}

// dotText also keeps Graphviz from reading a backslash as the start of an escape, such as \G for the graph's name.
func dotText(text string) string { return strings.ReplaceAll(escaped(text), `\`, `\\`) }

func (d *dotGraph) subtree(n *node, parent string) {
	name, l := fmt.Sprint("n", d.nodes), n.look()
	d.nodes++
	// Every node has every line, even if empty, so that the boards of a level are in line.
	above, below := " ", append(n.values(d.caption.Informed), cmp.Or(fates[n.fate].word, " "))
	if order := n.order(); order != "" {
		above += "<b>#" + order + "</b> "
	}
	if n.parent != nil {
		above += dotText(n.move(d.caption.Moves)) + " "
	}
	fmt.Fprintf(d, `%s [fontcolor=%q, label=<<table border="0" cellspacing="0" cellpadding="1">`+
		"<tr><td>%s</td></tr><tr><td>%s</td></tr><tr><td>%s</td></tr></table>>]\n", name, l.ink, above, dotBoard(n.board, l), strings.Join(below, "<br/>"))
	if n.parent != nil {
		style := "solid"
		if l.frame.dashes != "" {
			style = "dashed"
		}
		fmt.Fprintf(d, "%s -> %s [color=%q, penwidth=%v, style=%s]\n", parent, name, l.frame.colour, l.frame.width, style)
	}
	for _, child := range n.children {
		d.subtree(child, name)
	}
}

// dotBoard returns a board as a table. Off a grid, that is one row.
func dotBoard(board puzzle.Board, l look) string {
	shape, side := board.Shape(), newGeometry(board, treeCell).cell
	columns, rows := shape.Cells(), 1
	if shape.IsGrid() {
		columns, rows = shape.Size()
	}
	var table strings.Builder
	fmt.Fprintf(&table, `<table border="%d" color=%q cellborder="1" cellspacing="0" cellpadding="0">`, int(l.frame.width)-1, l.frame.colour)
	for row := range rows {
		table.WriteString("<tr>")
		for column := range columns {
			cell, isCell := column, true
			if shape.IsGrid() {
				cell, isCell = shape.CellAt(column, row)
			}
			label, fill := "", wallFill
			if isCell {
				label = labelAt(board, cell)
				fill = l.fill(label)
			}
			fmt.Fprintf(&table, `<td width="%v" height="%[1]v" bgcolor=%q>%s</td>`, side, fill, dotText(label))
		}
		table.WriteString("</tr>")
	}
	return table.String() + "</table>"
}
