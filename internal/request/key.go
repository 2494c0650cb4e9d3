package request

import (
	"errors"
	"slices"
	"strings"

	"github.com/slide/slide/notation"
)

// A Key says which boards each person was given. If it has no names, everyone was given them all.
type Key struct {
	request *Request
	common  []Input
	people  []*person
	// exact finds people by their folded names. In loose, a spelling that could be either of two has nil.
	exact, loose map[string]*person
}

// A person is someone who was given boards.
type person struct {
	name   string
	boards []Input
}

// NewKey returns the key whose boards are labelled with people's names. Any error is the user's.
func (r *Request) NewKey(boards []Input) (*Key, error) {
	k := &Key{request: r, exact: map[string]*person{}, loose: map[string]*person{}}
	for _, board := range boards {
		name, folded := board.Label, notation.FoldName(board.Label)
		board.Label = "" // a grade has it as its name
		switch {
		case (name == "") != (boards[0].Label == ""):
			return nil, &notation.Error{Name: board.Source, Line: board.Line, Cause: errors.New("some boards of the key have names and some do not: name all or none")}
		case name == "":
			k.common = append(k.common, board)
		case k.exact[folded] == nil:
			k.add(&person{name, []Input{board}})
		default:
			k.exact[folded].boards = append(k.exact[folded].boards, board)
		}
	}
	return k, nil
}

func (k *Key) add(p *person) {
	k.people, k.exact[notation.FoldName(p.name)] = append(k.people, p), p
	for _, spelling := range looseSpellings(p.name) {
		if other, taken := k.loose[spelling]; taken && other != p {
			k.loose[spelling] = nil
		} else {
			k.loose[spelling] = p
		}
	}
}

// looseSpellings returns a name with its words sorted, and with them run together, so that "Lee, Ann" and "AnnLee" find Ann Lee.
func looseSpellings(name string) []string {
	words := strings.Fields(strings.ReplaceAll(notation.FoldName(name), ",", " "))
	return []string{strings.Join(slices.Sorted(slices.Values(words)), " "), strings.Join(words, "")}
}

// IsCommon reports whether the key has no names.
func (k *Key) IsCommon() bool { return k.common != nil }

// Has reports whether the key has someone of that name.
func (k *Key) Has(name string) bool { return k.find(name) != nil }

// find returns the person that one of the names stands for, or nil.
func (k *Key) find(names ...string) *person {
	for _, name := range names {
		if p := k.exact[notation.FoldName(name)]; p != nil {
			return p
		}
	}
	for _, name := range names {
		for _, spelling := range looseSpellings(name) {
			if p, known := k.loose[spelling]; p != nil {
				return p
			} else if known {
				break // it fits two people
			}
		}
	}
	return nil
}
