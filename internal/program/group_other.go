//go:build !unix

package program

import (
	"os"
	"syscall"
)

// Without process groups, only the program itself is killed.

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(*os.Process) {}
