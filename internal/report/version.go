package report

import (
	"cmp"
	"runtime/debug"
)

// Version is that of the program. Results record it, since another version may count or choose differently.
var Version = version()

func version() (text string) {
	if info, ok := debug.ReadBuildInfo(); ok {
		text = info.Main.Version
	}
	return cmp.Or(text, "(devel)")
}
