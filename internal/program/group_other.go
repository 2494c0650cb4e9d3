//go:build !unix

package program

import (
	"os"
	"syscall"
)

// Without pseudo-terminals, a program must flush its own output. Without process groups, only the program itself is killed.

func openTerminal() (ours, theirs *os.File) { return nil, nil }

func ownGroup(bool) *syscall.SysProcAttr { return nil }

func killGroup(*os.Process) {}
