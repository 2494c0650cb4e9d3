//go:build unix && !linux

package program

import "syscall"

// dieWithParent has no portable form.
func dieWithParent(*syscall.SysProcAttr) {}
