package machine

import (
	"runtime"
	"syscall/js"
	"time"
)

// eventInterval is how long JavaScript may be kept from its events, such as a request to cancel. A pause takes up to 4 ms.
const eventInterval = 80 * time.Millisecond

// There is only one thread, so these need no lock.
var (
	resumed = time.Now()
	pause   chan struct{} // nil unless there is one; it is closed at its end
	resume  = js.FuncOf(func(js.Value, []js.Value) any {
		close(pause)
		pause, resumed = nil, time.Now()
		return nil
	})
)

// yield now and then makes every search wait for a timer of JavaScript's, since Go returns to that only when no goroutine can run.
func yield() {
	if pause == nil && time.Since(resumed) > eventInterval {
		pause = make(chan struct{})
		js.Global().Call("setTimeout", resume)
	}
	if pause != nil {
		<-pause
	}
	runtime.Gosched()
}
