// Package experiment measures search algorithms and heuristics, and never passes off a part for the
// whole: a run that reached a limit is counted as such, and an audit of a sample says that it is one.
//
// A [Comparison] runs several contenders over the same boards. [Audit] checks a heuristic against true
// distances. Both return data, and leave tables and plots to the caller.
package experiment
