package beam

// A survey tells the beam where on a large board the blank should be.
//
// The tiles near an edge mostly have to go inwards, so the blank gains by going outwards, and would stay in a corner. That gain is
// given back when it leaves. The pressure is the potential that cancels it, as pressure cancels the part of a force that would
// compress a fluid: it solves Poisson's equation, by successive over-relaxation. Where tiles are far from home, tolls fall.
type survey struct {
	pressure, sources, smooth, distances, spare []float32 // by spot
}

const (
	relaxations = 20 // for each survey after the first
	// How many times the pressure and the distances are blurred, since their detail is soon out of date.
	pressureBlurs = 2
	distanceBlurs = 5
	// A survey leaves this share of each toll, and of the distances that it found before.
	kept = 0.48
)

// update sets the beam's lift and lowers its tolls, by the rebate where tiles are at the mean distance.
func (s *survey) update(b *beam, rebate float32) {
	width, height := b.shape.Size()
	span, times, news := max(width, height, 8), relaxations, float32(1-kept)
	if n := len(b.sites); s.pressure == nil {
		all := make([]float32, 5*n)
		*s, times, news = survey{all[:n], all[n : 2*n], all[2*n : 3*n], all[3*n : 4*n], all[4*n:]}, 3*span, 1
	}
	clear(s.sources)
	var total float32
	for _, at := range b.spots {
		if at == b.blank {
			continue
		}
		home := b.tiles[at].home
		was := b.weights.kinds[b.travel(home, at).kind()]
		s.distances[at] += news * (float32(was.distance) - s.distances[at])
		total += s.distances[at]
		for _, next := range b.neighbors[at] {
			change := float32(b.weights.kinds[b.travel(home, next).kind()].weight-was.weight) / 2
			s.sources[next] += change
			s.sources[at] -= change
		}
	}
	over := 2 / (1 + 3/float32(span))
	for half := range 2 * times { // every other spot, so that no sum waits for the one before
		for i := half % 2; i < len(b.spots); i += 2 {
			at := b.spots[i]
			s.pressure[at] += over * (b.sumRound(s.pressure, at, s.sources[at])/float32(len(b.neighbors[at])) - s.pressure[at])
		}
	}
	copy(s.smooth, s.pressure)
	s.blur(b.layout, s.smooth, pressureBlurs)
	s.blur(b.layout, s.distances, distanceBlurs)
	perStep := rebate * float32(len(b.spots)) / max(1, total)
	for _, at := range b.spots {
		b.lift[at], b.tolls[at] = int32(s.smooth[at]-s.smooth[b.blank]), int32(kept*float32(b.tolls[at])-perStep*s.distances[at])
	}
}

func (s *survey) blur(l *layout, values []float32, times int) {
	for range times {
		for _, at := range l.spots {
			s.spare[at] = l.sumRound(values, at, values[at]) / float32(1+len(l.neighbors[at]))
		}
		copy(values, s.spare)
	}
}

// sumRound adds the values of a spot's neighbours to a sum.
func (l *layout) sumRound(values []float32, at spot, sum float32) float32 {
	for _, next := range l.neighbors[at] {
		sum += values[next]
	}
	return sum
}
