package ledger

import (
	"slices"
	"testing"
)

func TestCompleteOnlyWhenEverySubtreeHasReported(t *testing.T) {
	l := New([]Subtree{{"0", 0.5}, {"1", 0.5}})
	var taken []string
	for name, ok := l.Take(); ok; name, ok = l.Take() {
		taken = append(taken, name)
		if name == "0" && !l.Report(name, []Subtree{{"00", 0.5}, {"01", 0.5}}) {
			t.Fatal("the first report was refused")
		}
	}
	if want := []string{"0", "00", "01", "1"}; !slices.Equal(taken, want) {
		t.Fatalf("took %v, want %v", taken, want)
	}
	l = New(l.Open()) // as after a restart
	for _, step := range []struct {
		name             string
		counts, complete bool
		done             float64
	}{{"0", false, false, 0}, {"1", true, false, 0.5}, {"1", false, false, 0.5}, {"2", false, false, 0.5}, {"01", true, false, 0.75}, {"00", true, true, 1}} {
		if counts := l.Report(step.name, nil); counts != step.counts || l.Complete() != step.complete || l.Done() != step.done {
			t.Fatalf("after %q: counted %v, complete %v, done %v; want %+v", step.name, counts, l.Complete(), l.Done(), step)
		}
	}
}
