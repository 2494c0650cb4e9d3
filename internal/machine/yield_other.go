//go:build !js

package machine

import "runtime"

func yield() { runtime.Gosched() }
