package request

import (
	"fmt"
	"strings"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/search"
)

// AlgorithmNames lists the textbook algorithms, for help texts.
func AlgorithmNames() string { return spellOut(search.Algorithms()) }

// HeuristicNames lists the built-in heuristics, for help texts.
func HeuristicNames() string { return spellOut(heuristic.Names()) }

func spellOut[Name ~string](names []Name) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(names), "[]"), " ", ", ")
}
