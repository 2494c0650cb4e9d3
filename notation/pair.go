package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// An outcome is a board, or the reason why some text is not one.
type outcome struct {
	Entry
	err error
}

// A goal has been read as a board, or is still text: a name or a board, to be read on each board's own shape.
type goal struct {
	outcome
	text    string
	used    bool
	earlier *goal // the comment before, for a board that was still being read
}

func textGoal(line int, text string) *goal {
	return &goal{outcome: outcome{Entry: Entry{Line: line}}, text: text}
}

// A pairer is the last stage. A goal belongs to the board before it; or, in input that opens with one, to the boards
// after it. Then it is the standing goal, as one from a comment is, which serves all that follow and have none.
type pairer struct {
	builder  *builder
	unpaired bool // goals are boards like any other
	out      []outcome
	standing *goal
	inForce  *goal // the one that stood at the last board's line

	first, last        outcome
	waiting            bool // the last board's goal may yet come
	before             bool // goals come before their boards
	grids              bool // some board took several lines
	boards, goalsAfter int
	header             draft // the first, if it has a count
}

func (p *pairer) board(found outcome) {
	if p.builder.format == StartGoal && p.waiting {
		p.goal(&goal{outcome: found})
		return
	}
	p.release()
	if p.boards == 0 {
		p.first = found
	}
	p.inForce = p.standing
	if p.inForce != nil && p.inForce.Line > found.Line {
		p.inForce = p.inForce.earlier
	}
	p.last, p.waiting, p.boards = found, true, p.boards+1
	if p.before || !found.Goal.IsZero() {
		p.release()
	}
}

func (p *pairer) goal(g *goal) {
	switch {
	case p.waiting:
		p.goalsAfter++
		g.assign(&p.last, p.builder.format)
		p.release()
	case p.boards == 0 || p.before:
		p.refuseUnused(p.standing, p.before)
		p.standing, p.before = g, true
	default:
		p.refuseUnused(g, true)
	}
}

func (p *pairer) comment(g *goal) {
	g.earlier, p.standing = p.standing, g
	if g.earlier != nil {
		g.earlier.earlier = nil
	}
}

func (p *pairer) refuseUnused(g *goal, matters bool) {
	if matters && g != nil && !g.used {
		p.out = append(p.out, outcome{Entry{Line: g.Line}, errors.New("the goal has no board beside it: put it above its boards, or give it with --goal")})
	}
}

// assign gives a board a goal, unless it has one.
func (g *goal) assign(found *outcome, format Format) {
	g.used = true
	if !isUsable(found.err) || !found.Goal.IsZero() {
		return
	}
	switch shape := found.Board.Shape(); {
	case g.text == "" || !g.Board.IsZero() && g.Board.Shape() == shape:
	case showsTiles(g.text):
		g.Board, g.err = newBuilder(Options{Shape: shape, Format: format}).field(g.text)
	default:
		g.Board, g.err = shape.Goal(puzzle.GoalName(strings.ToLower(g.text)))
	}
	found.Goal = g.Board
	if !isUsable(g.err) {
		fault := placed(g.err, "", g.Line)
		found.err = &Error{Line: fault.Line, Cause: fmt.Errorf("the goal: %w", fault.Cause)}
	}
}

// mayRelease reports whether a board is waiting, although nothing that could change it is expected.
func (p *pairer) mayRelease() bool {
	return p.waiting && p.goalsAfter == 0 && p.builder.format != StartGoal && (p.boards > 1 || p.header.count <= 1)
}

func (p *pairer) release() {
	if p.waiting {
		if g := p.inForce; g != nil {
			g.assign(&p.last, p.builder.format)
		}
		p.out, p.waiting = append(p.out, p.last), false
	}
}

func (p *pairer) end() {
	count := p.header.count
	switch alone := p.waiting && p.boards == 1; {
	case p.waiting && p.last.err == nil && p.builder.format == StartGoal:
		p.last.err = errors.New("no goal follows the board, as --format start-goal calls for")
	case alone && count > 1:
		p.last.err, count = p.header.miscount, 0
	case alone && p.standing != nil && p.inForce == nil:
		p.standing.assign(&p.last, p.builder.format) // though it came after
	}
	p.release()
	if count > 0 && count != p.boards && count != p.boards+p.goalsAfter && !p.unpaired {
		p.out = append(p.out, outcome{Entry{Line: p.first.Line}, fmt.Errorf("the header %d is neither the boards' size nor their number, which is %d", count, p.boards)})
	}
	p.refuseUnused(p.standing, p.before || p.boards > 0)
}

// Note returns advice on input that was read to its end, but may have been meant another way: two boards that
// look like a start and its goal, or one goal after several boards. It is usually empty.
func (r *Reader) Note() string {
	p, start, goal := &r.pair, r.pair.first.Board, r.pair.last.Board
	if p.goalsAfter == 1 && p.boards > 1 {
		return "the goal is only for the board before it: to give it to all, put it above them"
	}
	if p.boards != 2 || p.header.count > 0 || p.builder.format != "" || p.first.err != nil || p.last.err != nil || !p.last.Goal.IsZero() {
		return ""
	}
	named := slices.ContainsFunc(puzzle.GoalNames(), func(name puzzle.GoalName) bool { g, _ := start.Shape().Goal(name); return g.Equal(goal) })
	reaches := start.Shape().Equal(goal.Shape())
	if reaches {
		reaches, _ = start.CanReach(goal)
	}
	if saysStart(p.first.Label) || mentionsGoal(p.last.Label) || p.first.Label == "" && (named || reaches && (p.grids || !slices.Contains(start.ReachableGoals(), puzzle.Last))) {
		return "if the second board is the goal of the first, give --format start-goal"
	}
	return ""
}
