//go:build unix

package program

import (
	"os"
	"syscall"
)

// ownGroup makes a process lead a new group, so that whatever it starts can be killed with it.
func ownGroup() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(attributes)
	return attributes
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // the group is usually empty already
}
