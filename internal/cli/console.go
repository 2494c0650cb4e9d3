package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/slide/slide"
)

const (
	// redrawInterval is also how long work must last before any progress is shown.
	redrawInterval = 200 * time.Millisecond
	barSteps       = 1000
)

// A console lets results, messages and a progress line share a terminal. It is safe for concurrent use.
type console struct {
	stdout, stderr io.Writer
	// visible is true if standard error is a terminal, and joined if standard output goes to the same place.
	visible, joined bool
	// workers, if set before any progress is shown, counts those of a cluster.
	workers func() int

	mutex sync.Mutex
	bar   *progressbar.ProgressBar // nil unless it is on the screen
	width int                      // of the longest description, which later ones must cover
	drawn time.Time
}

func newConsole(stdout, stderr io.Writer) *console {
	return &console{stdout: stdout, stderr: stderr, visible: isTerminal(stderr), joined: sameFile(stdout, stderr), drawn: time.Now()}
}

func sameFile(a, b io.Writer) bool {
	stat := func(stream io.Writer) (info os.FileInfo) {
		if file, ok := stream.(*os.File); ok {
			info, _ = file.Stat() // then it is the same as no other
		}
		return info
	}
	return os.SameFile(stat(a), stat(b)) || isTerminal(a) && isTerminal(b)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Write writes to standard output.
func (c *console) Write(text []byte) (int, error) {
	if c.visible {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.erase()
	}
	return c.stdout.Write(text)
}

// warn writes a message to standard error.
func (c *console) warn(message string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.erase()
	_, _ = fmt.Fprintln(c.stderr, "slide:", message)
}

// clear takes the progress line off the screen.
func (c *console) clear() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.erase()
}

func (c *console) erase() {
	if c.bar != nil {
		// On Windows the bar's own Clear only returns the cursor.
		_, _ = fmt.Fprintf(c.stderr, "\r%*s\r", utf8.RuneCountInString(strings.TrimPrefix(c.bar.String(), "\r")), "")
		c.bar, c.width = nil, 0
	}
}

// progress returns the callback that shows a solver's progress, or nil if nobody could see it.
func (c *console) progress() func(slide.Progress) {
	if !c.visible {
		return nil
	}
	return c.draw
}

func (c *console) draw(progress slide.Progress) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if time.Since(c.drawn) < redrawInterval {
		return
	}
	c.drawn = time.Now()
	if c.bar == nil {
		c.bar = progressbar.NewOptions(barSteps,
			progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetWidth(10),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	description := "building " + progress.Table
	if progress.Table == "" {
		description = fmt.Sprintf("at least %d moves, %s", progress.LowerBound, humanize.SIWithDigits(float64(progress.Examined), 1, " nodes"))
	}
	if progress.Table == "" && progress.Rate > 0 {
		description += ", " + humanize.SIWithDigits(progress.Rate, 1, "/s")
	}
	if progress.Left > 0 {
		description += fmt.Sprintf(", %v left", progress.Left.Round(time.Second))
	}
	if c.workers != nil {
		description += ", " + countOf(int64(c.workers()), "worker")
	}
	if progress.Best > 0 {
		description = fmt.Sprintf("found %d moves, %s", progress.Best, description)
	}
	_ = c.bar.Set(min(int(progress.Done*barSteps), barSteps-1)) // a full bar would never move again
	c.width = max(c.width, len(description))
	c.bar.Describe(fmt.Sprintf("%-*s", c.width, description))
}
