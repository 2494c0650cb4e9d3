package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/mem"
	"github.com/spf13/cobra"

	"github.com/slide/slide"
)

// resources holds the flags that say how much of the machine to use.
type resources struct {
	jobs   int
	memory string
}

func (r *resources) addJobsFlag(command *cobra.Command) {
	command.Flags().IntVar(&r.jobs, "jobs", 0, "cores to use (default: all)")
}

func (r *resources) addFlags(command *cobra.Command) {
	r.addJobsFlag(command)
	command.Flags().StringVar(&r.memory, "memory-limit", "",
		"memory to use at most, as `BYTES` like 512MB or 2GiB (default: half of what is available)")
}

func (r *resources) cores() (int, error) {
	switch {
	case r.jobs < 0:
		return 0, usageError{errors.New("the number of jobs cannot be negative")}
	case r.jobs == 0:
		return runtime.GOMAXPROCS(0), nil
	}
	return r.jobs, nil
}

func (r *resources) budget() (int64, error) {
	if r.memory == "" {
		return availableMemory() / 2, nil
	}
	return parseBytes(r.memory, "memory")
}

func parseBytes(text, of string) (int64, error) {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes == 0 || bytes > math.MaxInt64/2 {
		return 0, usageError{fmt.Errorf("%q is not a %s limit: write one like 512MB or 2GiB", text, of)}
	}
	return int64(bytes), nil
}

// availableMemory returns what the machine can give without swapping, or the container's limit if
// that is less. It returns 0 if neither is known.
var availableMemory = sync.OnceValue(func() int64 {
	var available uint64
	if machine, err := mem.VirtualMemory(); err == nil {
		available = machine.Available
	}
	if limit, err := memlimit.FromCgroup(); err == nil && (available == 0 || limit < available) {
		available = limit
	}
	return int64(min(available, math.MaxInt64))
})

// withSolver calls use with a solver that keeps its tables in cache, and closes it afterwards.
func (a *app) withSolver(r resources, cache string, use func(*slide.Solver) error) error {
	jobs, err := r.cores()
	if err != nil {
		return err
	}
	memory, err := r.budget()
	if err != nil {
		return err
	}
	if memory > 0 {
		debug.SetMemoryLimit(memory + 32<<20) // or garbage could double what the solver holds
	}
	solver := slide.NewSolver(slide.Config{CacheDir: cache, Jobs: jobs, Memory: memory, Notify: a.console.warn})
	return errors.Join(use(solver), solver.Close())
}

func cacheDir() (string, error) {
	if dir := os.Getenv("SLIDE_CACHE"); dir != "" {
		return dir, nil
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder (%w): set SLIDE_CACHE to keep tables", err)
	}
	return filepath.Join(dir, "slide"), nil
}
