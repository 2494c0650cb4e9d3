package exact

import (
	"testing"

	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/internal/truth"
)

func newEngine(jobs int) *Engine { return New(tablecache.New("", jobs, nil), jobs, 4<<30) }

// BenchmarkBuild builds each item of each tier, and reports the estimates beside the truth.
func BenchmarkBuild(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 4}, {2, 8}, {5, 5}} {
		for _, p := range newEngine(2).tiersFor(shapeOf(size[0], size[1]), 0, singleTile).plans {
			for _, it := range p.items()[:2] {
				b.Run(it.Name(), func(b *testing.B) {
					var words []uint64
					for b.Loop() {
						words = truth.Must(it.Build(b.Context(), newEngine(2).store, func(float64) {}))
					}
					b.ReportMetric(float64(8*len(words)), "bytes")
					b.ReportMetric(float64(it.Estimate().Bytes), "estimated-bytes")
					b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(it.Estimate().BuildNodes), "ns/estimated-node")
				})
			}
		}
	}
}
