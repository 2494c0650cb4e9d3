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
	solutionWords vocabulary = "solution answer path move"
	// Beside a solution word, these name some figure or the key, and not the answer.
	figureWords  vocabulary = "cost length number num count total depth time expected correct key shortest"
	blankWords   vocabulary = "none null nil nan blank empty"
	closingWords vocabulary = "end the of file input data eof done stop quit exit fin finish finished"

	// These add nothing to a goal word, before it or after it.
	qualifiers vocabulary = "the my our your an enter please input desired expected end for values const let var val mut " +
		"self def define defvar defparameter setq setf eight fifteen"
	nouns vocabulary = "state states board config configuration pos position positions puzzle grid matrix mat array arr list " +
		"tuple tiles values test node layout arrangement pattern order string str text name used is to reach of"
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
// "final exam" do not.
func saysGoal(label string) bool {
	if !mentionsGoal(label) {
		return false
	}
	label, _, _ = strings.Cut(label, "(")
	words := wordsOf(label)
	at := slices.IndexFunc(words, goalWords.has)
	return at >= 0 && (qualifiers + " " + nouns).hasAll(words[:at]) && (nouns + " " + goalWords).hasAll(words[at+1:]) &&
		!slices.Contains(words[:at], "to") && !slices.Contains(words[:at], "is")
}

func saysStart(label string) bool { return slices.ContainsFunc(wordsOf(label), startWords.has) }

// pattern compiles an expression when it is first needed, so that a program starts no slower.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
