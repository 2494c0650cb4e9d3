package solve

import (
	"errors"
	"fmt"
)

// ErrInvalid is slide.ErrInvalid.
var ErrInvalid = errors.New("invalid request")

// Invalid returns an error that wraps ErrInvalid, and has only the given words.
func Invalid(format string, args ...any) error { return invalidError(fmt.Sprintf(format, args...)) }

type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return ErrInvalid }
