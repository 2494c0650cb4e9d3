package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"weak"
)

// numbered yields inputs that count from 0, and then calls after.
func numbered(count int, after func()) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for line := range count {
			if !yield(line, nil) {
				return
			}
		}
		after()
	}
}

// echo returns a batch that calls answer and then writes the input.
func echo(answer func(ctx context.Context, line int) error) Batch[int, string] {
	return Batch[int, string]{
		Jobs: 4,
		Answer: func(ctx context.Context, line int) (string, error) {
			return fmt.Sprintln(line), answer(ctx, line)
		},
		Encode:  func(text []byte, row *string) []byte { return append(text, *row...) },
		Observe: func(*string) {},
	}
}

func lines(count int) string {
	var text []byte
	for line := range count {
		text = fmt.Appendln(text, line)
	}
	return string(text)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }

func TestBatchKeepsOrderAndWorksPastASlowBoard(t *testing.T) {
	overtaken := make(chan struct{})
	batch := echo(func(_ context.Context, line int) error {
		switch line {
		case 0:
			<-overtaken
		case window / 2:
			close(overtaken)
		}
		return nil
	})
	var output bytes.Buffer
	if err := batch.Run(t.Context(), numbered(5*window, func() {}), &output); err != nil || output.String() != lines(5*window) {
		t.Errorf("error %v, or rows lost or out of order", err)
	}
}

func TestBatchLeavesLargeBoardsAlone(t *testing.T) {
	var running atomic.Int32
	batch := echo(func(_ context.Context, line int) error {
		defer running.Add(-1)
		before := running.Add(1)
		runtime.Gosched()
		if line%7 == 0 && (before > 1 || running.Load() > 1) {
			return fmt.Errorf("board %d had company", line)
		}
		return nil
	})
	batch.Parallel = func(line int) bool { return line%7 != 0 }
	if err := batch.Run(t.Context(), numbered(1000, func() {}), io.Discard); err != nil {
		t.Error(err)
	}
}

func TestBatchInterruptedWhileInputBlocks(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	begun := make(chan struct{})
	batch := echo(func(ctx context.Context, line int) error {
		if line == 1 {
			close(begun)
			<-ctx.Done()
		}
		return nil
	})
	var output strings.Builder
	err := batch.Run(ctx, numbered(2, func() { <-t.Context().Done() }), writerFunc(func(text []byte) (int, error) {
		<-begun
		cancel() // the first row came out while the second board and the input were still waiting
		return output.Write(text)
	}))
	if err != nil || output.String() != lines(2) {
		t.Errorf("wrote %q with error %v, want both rows", output.String(), err)
	}
}

func TestBatchStopsAtTheFirstError(t *testing.T) {
	broken := errors.New("broken")
	batch := echo(func(_ context.Context, line int) error {
		if line == 3 {
			return broken
		}
		return nil
	})
	endless := numbered(1<<30, func() {})
	var output bytes.Buffer
	if err := batch.Run(t.Context(), endless, &output); !errors.Is(err, broken) || output.String() != lines(3) {
		t.Errorf("wrote %q with error %v, want three rows and the answer's error", output.String(), err)
	}
	closed := writerFunc(func([]byte) (int, error) { return 0, io.ErrClosedPipe })
	batch = echo(func(context.Context, int) error { return nil })
	if err := batch.Run(t.Context(), endless, closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error %v, want the output's", err)
	}
}

func TestBatchLetsGoOfWrittenRows(t *testing.T) {
	const count = 100
	type large = *[1 << 16]byte
	var first weak.Pointer[[1 << 16]byte]
	seen, kept := 0, true
	inputs := func(yield func(large, error) bool) {
		for range count {
			if !yield(new([1 << 16]byte), nil) {
				return
			}
		}
		<-t.Context().Done() // as standard input may, with the batch still alive
	}
	ctx, cancel := context.WithCancel(t.Context())
	err := Batch[large, large]{
		Jobs:   2,
		Answer: func(_ context.Context, input large) (large, error) { return input, nil },
		Encode: func(text []byte, _ *large) []byte { return text },
		Observe: func(row *large) {
			seen++
			switch seen {
			case 1:
				first = weak.Make(*row)
			case count:
				runtime.GC()
				kept = first.Value() != nil
				cancel()
			}
		},
	}.Run(ctx, inputs, io.Discard)
	if err != nil || kept {
		t.Errorf("error %v, or the first row is still held at the last", err)
	}
}

func TestLargeInputsWaitForASlowOutput(t *testing.T) {
	var answered, written atomic.Int32
	batch := echo(func(context.Context, int) error {
		if ahead := answered.Add(1) - written.Load(); ahead > 8 {
			return fmt.Errorf("%d large rows are held by 4 jobs", ahead)
		}
		return nil
	})
	batch.Bytes = func(int) int64 { return 1 << 30 }
	batch.Observe = func(*string) { time.Sleep(time.Millisecond); written.Add(1) }
	if err := batch.Run(t.Context(), numbered(50, func() {}), io.Discard); err != nil || written.Load() != 50 {
		t.Errorf("%d rows, and error %v", written.Load(), err)
	}
}
