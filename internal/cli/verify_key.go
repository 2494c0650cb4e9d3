package cli

import (
	"errors"
	"io"
	"iter"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

// readKey returns the boards of a key, with their labels and goals but none of its solutions. A bad
// board is an error, since nobody should be graded against it.
func (a *app) readKey(checked *request.Request, path string) (boards []request.Input, err error) {
	key := source{sourceName(path), func() (io.ReadCloser, error) {
		_, file, err := a.openMoves(path)
		return file, err
	}}
	a.read(key, checked, func(input request.Input, failure error) bool {
		err = failure
		if err != nil {
			return false
		}
		if row := checked.Pose(input); row.Status == request.Invalid {
			err = usageError{errors.New(row.Reason)}
		}
		boards = append(boards, input)
		return err == nil
	})
	return boards, err
}

// readQuestions returns a submission for each board of a key, for a program to complete.
func (a *app) readQuestions(checked *request.Request, path string) (questions []request.Submission, _ error) {
	boards, err := a.readKey(checked, path)
	for _, board := range boards {
		question := request.Submission{Input: board, Name: board.Label, Row: board.Line}
		question.Label = ""
		questions = append(questions, question)
	}
	return questions, err
}

// readAnswers returns the rows of a sheet, with the boards that a key assigns.
func (a *app) readAnswers(checked *request.Request, path, keyPath string) ([]request.Submission, error) {
	boards, err := a.readKey(checked, keyPath)
	if err != nil {
		return nil, err
	}
	key, err := checked.NewKey(boards)
	if err != nil {
		return nil, usageError{err}
	}
	if key.IsCommon() && len(boards) > 1 {
		a.console.warn(sourceName(keyPath) + " has no names, so everyone is to answer all its boards; 'slide generate --roster' gives each name its own")
	}
	options := checked.Notation()
	options.Goal = checked.Pose(boards[0]).Goal // which may let the tiles of boards repeat
	parse := func(o notation.Options, sheet io.Reader) iter.Seq2[notation.Submission, error] {
		return o.Answers(sheet, key.Has)
	}
	var rows []notation.Submission
	for row, err := range a.readSheet(options, path, parse) {
		if errors.Is(err, errNoSubmission) && !key.IsCommon() { // everyone is missing
			break
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return key.Assign(rows, sourceName(path)), nil
}
