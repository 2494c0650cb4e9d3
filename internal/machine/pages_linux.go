package machine

import "golang.org/x/sys/unix"

// PreferHugePages asks the system to back memory with huge pages.
func PreferHugePages(memory []byte) {
	const hugePage = 2 << 20
	if len(memory) >= hugePage {
		_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // a refusal only costs time
	}
}
