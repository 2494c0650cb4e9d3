package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A vocabulary is words in lower case, with a space between them.
type vocabulary string

// What labels, variables, columns and keys call things.
const (
	goalWords     vocabulary = "goal target final"
	startWords    vocabulary = "start starting initial init begin source current"
	boardWords    vocabulary = "board puzzle start state scramble tiles"
	labelWords    vocabulary = "label name id no number instance"
	personWords   vocabulary = "name student email id user"
	solutionWords vocabulary = "solution answer move path"
	blankWords    vocabulary = "none null nil nan blank empty"
	closingWords  vocabulary = "end the of file input data eof done stop quit exit fin finish finished"

	// These add nothing to a goal word: before it, after it, and as the start of a phrase about it.
	qualifiers vocabulary = "the my our your an enter please input desired expected end int char const let var val " +
		"static self def define defvar defparameter setq setf"
	nouns vocabulary = "state states board config configuration position puzzle grid matrix mat array arr list tiles " +
		"node layout arrangement pattern order string str text name used"
	prepositions vocabulary = "to from of at near with by for is"
)

func (v vocabulary) has(word string) bool { return strings.Contains(" "+string(v)+" ", " "+word+" ") }

func (v vocabulary) hasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !v.has(word) && len(word) > 1 })
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
func hasDigit(text string) bool  { return strings.ContainsAny(text, digits) }

var goalsApart = strings.NewReplacer("goal", " goal ", "target", " target ", "final", " final ")

// wordsOf returns the runs of letters in lower case. It parts goalState as it does goal_state.
func wordsOf(text string) []string {
	return strings.FieldsFunc(goalsApart.Replace(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) })
}

func mentionsGoal(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "goal") || strings.Contains(text, "target") || strings.Contains(text, "final")
}

// saysGoal reports whether a label names a goal, as "Goal state" does, but "goal_distance", "moves to goal" and
// "final exam" do not. A sure one has no word that might make it prose, as a title or a comment may be.
func saysGoal(label string) (says, sure bool) {
	if !mentionsGoal(label) {
		return false, false
	}
	label, _, _ = strings.Cut(label, "(")
	words := wordsOf(label)
	end := slices.IndexFunc(append(words, "is"), prepositions.has)
	at := slices.IndexFunc(words[:end], goalWords.has)
	if at < 0 || !(nouns + " " + goalWords).hasAll(words[at+1:end]) || slices.ContainsFunc(words[:at], startWords.has) {
		return false, false
	}
	plain := (qualifiers + " " + nouns).hasAll(words[:at])
	return plain || words[at] != "final", plain && len(words) <= end+1
}

func isGoalLabel(label string) bool { says, _ := saysGoal(label); return says }
func saysStart(label string) bool   { return slices.ContainsFunc(wordsOf(label), startWords.has) }

// pattern compiles an expression when it is first needed, so that a program starts no slower.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
