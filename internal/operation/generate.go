package operation

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// A GenerateRequest is the request of [Call.Generate].
type GenerateRequest struct {
	OptionFields
	Walls    []int   `json:"walls,omitempty" doc:"The places of walls on a board of the given size, from 0 in reading order"`
	Count    *int    `json:"count,omitempty" minimum:"0" doc:"How many boards to make: 1 by default, and 0 for only the goal"`
	Seed     *uint64 `json:"seed,omitempty" doc:"The number that decides the boards: a new one by default"`
	Walk     *int    `json:"walk,omitempty" maximum:"1000000" doc:"Walk the blank so many random steps from the goal"`
	Distance *int    `json:"distance,omitempty" maximum:"10000" doc:"Make boards whose shortest solution has exactly so many moves"`
}

// A GenerateReply is the reply of [Call.Generate].
type GenerateReply struct {
	Boards []GeneratedJSON `json:"boards"`
	Seed   uint64          `json:"seed"`
	Goal   string          `json:"goal"`
	Status request.Status  `json:"status,omitempty" enum:"stopped" doc:"Set if a limit left some boards unmade"`
	Reason string          `json:"reason,omitempty"`
}

// GeneratedJSON is a row that has been encoded.
type GeneratedJSON struct{ json.RawMessage }

// Generate returns the reply as a line of JSON.
func (c *Call) Generate(body *GenerateRequest) ([]byte, error) {
	shape, err := c.walledShape(body)
	if err != nil {
		return nil, err
	}
	goal, err := c.goal(body.Options, shape)
	if err != nil {
		return nil, err
	}
	count, seed := *cmp.Or(body.Count, new(1)), *cmp.Or(body.Seed, new(uint64(rand.Uint32())))
	reply := GenerateReply{Boards: []GeneratedJSON{}, Seed: seed, Goal: goal.String()}
	if count == 0 {
		return encode(reply)
	}
	if count > c.Caps.Count {
		return nil, solve.Invalid("up to %d boards are made at once here", c.Caps.Count)
	}
	if err := c.allowMemory("the list of boards", int64(count)*int64(goal.Shape().Cells())*32); err != nil {
		return nil, err
	}
	body.Shape, body.Memory = shape, c.Caps.Memory/2
	body.TimeLimit = cmp.Or(body.TimeLimit, request.Duration(scramble.DefaultTimeLimit))
	generation, err := request.NewGeneration(request.GenerateOptions{
		Options: body.Options, Count: count, Seed: seed, Walk: body.Walk, Distance: body.Distance, Key: true, Rarity: scramble.DefaultRarityLimit,
	})
	if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	if err := c.admit(generation.Span()); err != nil {
		return nil, err
	}
	moves := 0
	for made, err := range generation.Boards(c.ctx, c.solver) {
		if c.stopped(err) {
			reply.Status, reply.Reason = request.Stopped, err.Error()+c.capOf(err)
			break
		}
		moves += len(made.Moves)
		if err == nil {
			err = c.allowMoves(moves, goal, made.Style)
		}
		if err != nil {
			return nil, err
		}
		reply.Boards = append(reply.Boards, GeneratedJSON{report.AppendGenerated(nil, made)})
	}
	return encode(reply)
}

func (c *Call) walledShape(body *GenerateRequest) (*puzzle.Shape, error) {
	shape, err := c.shape(body.OptionFields)
	if err != nil || len(body.Walls) == 0 {
		return shape, err
	}
	if body.Size == "" {
		return nil, solve.Invalid("walls need a size")
	}
	width, height := shape.Size()
	if shape, err = puzzle.Walled(width, height, body.Walls); err != nil {
		return nil, solve.Invalid("%v", err)
	}
	return shape, nil
}
