package land

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// spawnRoom is how many tiles round a spawn point stay open for the army that appears there.
const spawnRoom = 6

// level rounds a value to a level of soil.
func level(value, lowest, highest float64) int8 {
	return int8(math.Round(min(max(value, lowest), highest)))
}

func (s *site) flood() {
	water := s.symmetry.Roughen(s.water, s.seed+1, 3)
	for corner := range s.soil.places() {
		p := s.point(corner)
		s.soil.set(corner, soil{wet: level(shoreline-water(p.X, p.Y)/soilStep, 0, deepest)})
	}
}

// room returns how far each corner is from the nearest prop or shore, in tiles.
func (s *site) room() grid[float64] {
	room := newGrid[float64](s.soil.width, s.soil.height)
	for corner := range room.places() {
		room.set(corner, math.Inf(1))
	}
	for t := range s.taken.places() {
		if s.taken.at(t) || s.patch(t).blend(0.5, 0.5, wetness) > 0 {
			for _, corner := range cornersOf(t) {
				room.set(corner, 0)
			}
		}
	}
	// Distances spread south-east in a sweep down the map, and north-west in a sweep back.
	corners := slices.Collect(room.places())
	for range 2 {
		for _, corner := range corners {
			for d := range terrain.Directions {
				step := d.Offset()
				room.set(corner, min(room.at(corner), room.at(corner.Add(step))+paint.Length(float64(step.X), float64(step.Y))))
			}
		}
		slices.Reverse(corners)
	}
	return room
}

// vacancy returns how much room there is at a place for every player alike.
func (s *site) vacancy() paint.Shape {
	room := s.room()
	return s.symmetry.Spread(func(x, y float64) float64 {
		least := paint.Length(x-s.spawn.X, y-s.spawn.Y) - spawnRoom
		for _, corner := range cornersOf(s.under(paint.Pt(x, y))) {
			least = min(least, room.at(corner))
		}
		return least
	})
}

func (s *site) plantThickets() {
	const border = 5 // tiles of forest round the map
	halfWidth, halfHeight := float64(s.width/2), float64(s.height/2)
	rim := func(x, y float64) float64 { return min(halfWidth-math.Abs(x), halfHeight-math.Abs(y)) - border }
	kinds := []struct {
		area    paint.Shape
		thicket thicket
	}{
		{s.symmetry.Roughen(paint.Union(s.firs, rim), s.seed+2, 4), s.catalogue.firs},
		{s.symmetry.Roughen(s.oaks, s.seed+3, 3), s.catalogue.oaks},
		{s.symmetry.Roughen(s.crags, s.seed+4, 2), s.catalogue.crags},
	}
	vacancy := s.vacancy()
	for t := range s.taken.places() {
		p := s.middle(t)
		for _, kind := range kinds {
			if distance := kind.area(p.X, p.Y); distance < 0 && vacancy(p.X, p.Y) >= 1 {
				s.place(kind.thicket.member(t, s.seed, distance < -2), t)
				break
			}
		}
	}
}

// member returns what grows on a tile. Stand-ins keep away from the edge and from each other, where they would multiply the tiles.
func (k thicket) member(t terrain.Tile, noise paint.Noise, deepInside bool) *scenery.Prop {
	slot := t.Y%thicketPeriod*thicketPeriod + t.X%thicketPeriod
	if deepInside && (slot == 0 || slot == len(k.regular)/2+thicketPeriod/2) {
		if pick := int((noise.White(t.X, t.Y) + 1) * float64(len(k.rare))); pick < len(k.rare) {
			return k.rare[pick]
		}
	}
	return k.regular[slot]
}

// scatterStrays dots the open ground with lone trees, bushes and stones, in loose groups.
func (s *site) scatterStrays() {
	const tilesPerTry = 20
	dice, vacancy := paint.NewDice(s.seed+5), s.vacancy()
	sparseness := s.symmetry.Spread(func(x, y float64) float64 { return (s.seed + 6).Smooth(x/12, y/12) })
	var planted []paint.Point
	for range s.width * s.height / tilesPerTry / len(s.symmetry) {
		p := s.middle(tile(dice.Pick(s.width), dice.Pick(s.height)))
		images := s.symmetry.Images(p)
		crowds := func(other paint.Point) bool { return other != p && paint.Length(other.X-p.X, other.Y-p.Y) < 3 }
		grouped := sparseness(p.X, p.Y) < dice.Between(-0.9, 0.5)
		if !grouped || vacancy(p.X, p.Y) < 2 || slices.ContainsFunc(planted, crowds) || slices.ContainsFunc(images, crowds) {
			continue
		}
		stray := s.catalogue.strays[dice.Pick(len(s.catalogue.strays))]
		for _, image := range images {
			s.place(stray, inPhase(s.under(image)))
		}
		planted = append(planted, images...)
	}
}

// strewShores lays stones in the surf.
func (s *site) strewShores() {
	for t := range s.taken.places() {
		if luck := (s.seed + 9).White(t.X, t.Y); luck > 0.86 && !s.taken.at(t) && s.patch(t).blend(0.5, 0.5, wetness) == shoreline {
			s.place(s.catalogue.stones[(t.X+t.Y)%len(s.catalogue.stones)], t)
		}
	}
}

// weather gives the open ground bare, dry and lush stretches. They are only a look, so they need no symmetry.
// They fade out before they meet a prop, a shore or each other, since every such meeting would need tiles of its own.
func (s *site) weather() {
	room := s.room()
	for corner := range s.soil.places() {
		p, here := s.point(corner), s.soil.at(corner)
		intoDirt := min(11*((s.seed+7).Fractal(p.X/12, p.Y/9, 3)-0.3), room.at(corner)-0.5)
		here.bare = level(intoDirt/soilStep, 0, barest)
		limit := min(max(min(room.at(corner), -intoDirt-0.5), 0)*0.6, mostParched)
		here.parched = level(s.parched+4*(s.seed+8).Fractal(p.X/14, p.Y/11, 3), -limit, limit)
		s.soil.set(corner, here)
	}
}
