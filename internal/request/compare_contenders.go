package request

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide"
	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/search"
)

// maxContenders bounds the product of the lists.
const maxContenders = 100

// IsClassic reports whether no search is named, so that those of the classic experiment run.
func (o CompareOptions) IsClassic() bool {
	return len(o.Algorithms)+len(o.Heuristics)+len(o.Weights) == 0 && !o.Own
}

// IsRandom reports whether some search makes random choices.
func (o CompareOptions) IsRandom() bool {
	return slices.ContainsFunc(names[search.Algorithm](o.Algorithms), func(a search.Algorithm) bool { return a.Info().Random })
}

// contenders pairs each algorithm with each heuristic and weight that it can take.
// One of those that no algorithm takes is an error.
func (o CompareOptions) contenders() ([]experiment.Contender, error) {
	algorithms, heuristics := names[search.Algorithm](o.Algorithms), names[heuristic.Name](o.Heuristics)
	for _, name := range heuristics {
		if name != heuristic.SimilarityName && !slices.Contains(heuristic.Names(), name) {
			return nil, fmt.Errorf("no heuristic is named %.24q: choose from %v", name, append(heuristic.Names(), heuristic.SimilarityName))
		}
	}
	if o.IsClassic() {
		return experiment.Textbook(), nil
	}
	if o.Own {
		if len(heuristics) == 0 {
			heuristics = []heuristic.Name{heuristic.MisplacedName, heuristic.ManhattanName}
		}
		heuristics = append(heuristics, OwnName)
	}
	if len(algorithms) == 0 {
		if !slices.Equal(heuristics, []heuristic.Name{heuristic.SimilarityName}) {
			algorithms = append(algorithms, search.AStar)
		}
		if slices.Contains(heuristics, heuristic.SimilarityName) {
			algorithms = append(algorithms, search.Best)
		}
	}

	var contenders []experiment.Contender
	for _, algorithm := range algorithms {
		if algorithm == slide.Auto || algorithm == "" {
			return nil, errors.New("only a textbook algorithm can be compared: name one, such as idastar")
		}
		weights := o.Weights
		if len(weights) == 0 || algorithm.Info().Weight == 0 {
			weights = []float64{0}
		}
		for _, name := range heuristicsOf(algorithm, heuristics) {
			for _, weight := range weights {
				next := newContender(algorithm, name, weight)
				if !slices.ContainsFunc(contenders, func(c experiment.Contender) bool { return c.Name == next.Name }) {
					contenders = append(contenders, next)
				}
				if len(contenders) > maxContenders {
					return nil, fmt.Errorf("a comparison takes up to %d pairings of algorithm, heuristic and weight", maxContenders)
				}
			}
		}
	}
	return contenders, checkUsed(contenders, heuristics, o.Weights)
}

// names tidies a list, and drops its repeats.
func names[Name ~string](list []string) (tidy []Name) {
	seen := map[Name]bool{}
	for _, text := range list {
		if name := Name(strings.ToLower(strings.TrimSpace(text))); !seen[name] {
			seen[name], tidy = true, append(tidy, name)
		}
	}
	return tidy
}

// heuristicsOf returns those of the listed heuristics that the algorithm takes, or else its default.
func heuristicsOf(algorithm search.Algorithm, listed []heuristic.Name) []heuristic.Name {
	if algorithm == search.Best {
		return []heuristic.Name{heuristic.SimilarityName}
	}
	if !algorithm.Informed() {
		return []heuristic.Name{""}
	}
	distances := slices.DeleteFunc(slices.Clone(listed), func(name heuristic.Name) bool { return name == heuristic.SimilarityName })
	if len(distances) == 0 {
		return []heuristic.Name{heuristic.ManhattanName}
	}
	return distances
}

func newContender(algorithm search.Algorithm, name heuristic.Name, weight float64) experiment.Contender {
	title := strings.TrimSpace(string(algorithm) + " " + string(name))
	if weight != 0 {
		title += fmt.Sprintf(" w=%g", weight)
	}
	return experiment.Contender{Name: title, Options: slide.Options{Algorithm: algorithm, Heuristic: name, Weight: weight}}
}

func checkUsed(contenders []experiment.Contender, heuristics []heuristic.Name, weights []float64) error {
	for _, name := range heuristics {
		if !slices.ContainsFunc(contenders, func(c experiment.Contender) bool { return c.Options.Heuristic == name }) {
			return fmt.Errorf("none of the algorithms takes the heuristic %s", name)
		}
	}
	for _, weight := range weights {
		if !(weight > 0) { // also true of NaN
			return fmt.Errorf("a weight must be more than 0, and %g is not", weight)
		}
		if !slices.ContainsFunc(contenders, func(c experiment.Contender) bool { return c.Options.Weight == weight }) {
			return errors.New("none of the algorithms takes a weight")
		}
	}
	return nil
}

// share gives each contender the common options that it takes. One that none takes goes to all, so that their check says why.
func share(contenders []experiment.Contender, common slide.Options, seed uint64) {
	give := func(takes func(search.Info) bool, set func(*slide.Options)) {
		taken := slices.ContainsFunc(contenders, func(c experiment.Contender) bool { return takes(c.Options.Algorithm.Info()) })
		for i := range contenders {
			if o := &contenders[i].Options; !taken || takes(o.Algorithm.Info()) {
				set(o)
			}
		}
	}
	give(func(a search.Info) bool { return a.Duplicates != "" }, func(o *slide.Options) { o.Duplicates = common.Duplicates })
	give(func(a search.Info) bool { return a.Ties != "" }, func(o *slide.Options) { o.Ties = common.Ties })
	give(func(a search.Info) bool { return a.GoalTest != "" }, func(o *slide.Options) { o.GoalTest = common.GoalTest })
	give(func(a search.Info) bool { return a.DepthLimit != 0 }, func(o *slide.Options) { o.DepthLimit = common.DepthLimit })
	give(func(a search.Info) bool { return a.Width != 0 }, func(o *slide.Options) { o.Width = common.Width })
	for i := range contenders {
		o := &contenders[i].Options
		o.Order, o.Cost, o.TimeLimit, o.NodeLimit = common.Order, common.Cost, common.TimeLimit, common.NodeLimit
		if o.Algorithm.Info().Random {
			o.Seed = seed
		}
	}
}
