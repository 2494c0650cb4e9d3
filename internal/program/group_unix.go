//go:build unix

package program

import (
	"os"
	"syscall"

	"github.com/creack/pty"
)

// openTerminal returns the two ends of a pseudo-terminal, or nil if none can be had.
func openTerminal() (ours, theirs *os.File) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return nil, nil
	}
	return ours, theirs
}

// ownGroup makes a process lead a new group, so that whatever it starts can be killed with it. If its output is a
// terminal, that controls the group, so the system hangs up on them all even if this process is killed outright.
func ownGroup(onTerminal bool) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true}
	if onTerminal {
		attributes = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: syscall.Stdout}
	}
	dieWithParent(attributes)
	return attributes
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // the group is usually empty already
}
