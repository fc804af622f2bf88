package quantize

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/palette"
)

// point is a colour of the pictures, and the centre that stands for it.
type point struct {
	at     vector
	weight float64
	centre int
}

// clusters is points gathered round centres, of which the first few are locked in place.
type clusters struct {
	points  []point
	centres []vector
	locked  int
}

// Best returns up to count colours that, together with the locked ones, match the census best. They run from dark to bright.
//
// It adds one centre at a time where that saves the most error, and then settles all of them by k-means.
func (c *Census) Best(count int, locked []palette.RGB) []palette.RGB {
	points := slices.DeleteFunc(c.points(), func(p point) bool { return slices.Contains(locked, p.at.rounded()) })
	var best []palette.RGB
	if len(points) <= count {
		for _, p := range points {
			best = append(best, p.at.rounded())
		}
	} else if count > 0 {
		for _, centre := range findCentres(points, count, locked) {
			best = append(best, centre.rounded())
		}
	}
	slices.SortFunc(best, darkerFirst)
	return slices.Compact(best)
}

func findCentres(points []point, count int, locked []palette.RGB) []vector {
	const mostRounds, leastGain = 60, 1e-4
	k := &clusters{points: points, locked: len(locked)}
	for _, c := range locked {
		k.centres = append(k.centres, toVector(c))
	}
	if k.locked == 0 {
		k.centres = append(k.centres, points[0].at)
	}
	k.assign()
	for k.recentre(); len(k.centres) < k.locked+count && k.grow(); {
		k.recentre()
	}
	last := k.assign()
	for range mostRounds {
		k.recentre()
		now := k.assign()
		if last-now <= leastGain*last {
			break
		}
		last = now
	}
	return k.centres[k.locked:]
}

// grow adds a centre in the middle of the half cluster that gains most by it, and reports whether any does.
// A half is the points that lie on one side of their centre in one channel.
func (k *clusters) grow() bool {
	const sides = 6
	halves := make([]mass, sides*len(k.centres))
	side := func(value, centre float64) int {
		if value > centre {
			return 1
		}
		return 0
	}
	for _, p := range k.points {
		centre, own := k.centres[p.centre], halves[sides*p.centre:][:sides]
		own[side(p.at.r, centre.r)].add(p.at, p.weight)
		own[2+side(p.at.g, centre.g)].add(p.at, p.weight)
		own[4+side(p.at.b, centre.b)].add(p.at, p.weight)
	}
	var added vector
	most := 0.0
	for i, half := range halves {
		if gain := half.weight * half.mean().distance(k.centres[i/sides]); half.weight > 0 && gain > most {
			added, most = half.mean(), gain
		}
	}
	if most == 0 {
		return false
	}
	for i := range k.points {
		if p := &k.points[i]; p.at.distance(added) < p.at.distance(k.centres[p.centre]) {
			p.centre = len(k.centres)
		}
	}
	k.centres = append(k.centres, added)
	return true
}

// recentre moves each free centre to the middle of its points.
func (k *clusters) recentre() {
	masses := make([]mass, len(k.centres))
	for _, p := range k.points {
		masses[p.centre].add(p.at, p.weight)
	}
	for i := k.locked; i < len(masses); i++ {
		if masses[i].weight > 0 {
			k.centres[i] = masses[i].mean()
		}
	}
}

// assign gives each point its nearest centre, and returns the error that is left. A centre that is more than twice as
// far from the present one as the point is cannot be nearer, so only a few are tried.
func (k *clusters) assign() (squaredError float64) {
	type neighbour struct {
		centre   int
		distance float64
	}
	neighbours := make([][]neighbour, len(k.centres))
	for i, from := range k.centres {
		for j, to := range k.centres {
			neighbours[i] = append(neighbours[i], neighbour{j, from.distance(to)})
		}
		slices.SortFunc(neighbours[i], func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
	}
	for i := range k.points {
		p := &k.points[i]
		least := p.at.distance(k.centres[p.centre])
		reach := 4 * least
		for _, n := range neighbours[p.centre] {
			if n.distance >= reach {
				break
			}
			if distance := p.at.distance(k.centres[n.centre]); distance < least {
				p.centre, least = n.centre, distance
			}
		}
		squaredError += p.weight * least
	}
	return squaredError
}
