package replay

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// takeLength is how long a Director looks ahead, and then holds its aim.
const takeLength = 4 * unit.Second

// Director aims a camera at the action. It looks ahead in the replay, so it is there before the shells land.
// The zero value is ready.
type Director struct {
	aim         terrain.Pixel
	level       *terrain.Level
	from, until unit.Tick
}

// sight is something to see.
type sight struct {
	at     terrain.Pixel
	weight int
}

// Aim returns the middle of the best view of a size at the playhead, of one player's doings or, for Nobody, of all.
// It stays put while that is nearly as good.
func (d *Director) Aim(p *Playhead, subject rules.PlayerID, size image.Point) terrain.Pixel {
	w := p.World
	if w.Level == d.level && w.Tick >= d.from && w.Tick < d.until {
		return d.aim
	}
	sights := lookAhead(p.clone(), subject)
	frame := image.Rectangle{Min: size.Mul(-2).Div(5), Max: size.Mul(2).Div(5)} // the edges do not count
	within := func(middle terrain.Pixel) (centre terrain.Pixel, weight int) {
		return weighSights(sights, frame.Add(image.Point(middle)))
	}

	best := 0
	if w.Level == d.level {
		_, held := within(d.aim)
		best = held * 3 / 2
	}
	const mostCandidates = 64
	for i := 0; i < len(sights); i += 1 + len(sights)/mostCandidates {
		centre, _ := within(sights[i].at)
		if _, weight := within(centre); weight > best {
			d.aim, best = centre, weight
		}
	}
	if best == 0 && w.Level != d.level {
		d.aim = w.Level.Spawns[0].Centre()
	}
	d.level, d.from, d.until = w.Level, w.Tick, w.Tick+takeLength
	return d.aim
}

// lookAhead plays one take. Any shot outweighs a few tanks that merely stand there, which are all there is in quiet times.
func lookAhead(p *Playhead, subject rules.PlayerID) (sights []sight) {
	const mostSights = 4096
	weights := [...]int{world.Fired: 6, world.Damaged: 10, world.Destroyed: 60, world.Captured: 40}
	see := func(at terrain.Pixel, player rules.PlayerID, weight int) {
		if weight > 0 && len(sights) < mostSights && (subject == rules.Nobody || player == subject) {
			sights = append(sights, sight{at, weight})
		}
	}
	w, level := p.World, p.World.Level
	for range takeLength {
		if !p.Step() || w.Level != level {
			break
		}
		for i := range w.Events {
			if event := &w.Events[i]; int(event.Kind) < len(weights) {
				see(event.At, event.Player, weights[event.Kind])
			}
		}
	}
	for i := range w.Units {
		see(w.Units[i].At, w.Units[i].Owner, 1)
	}
	return sights
}

// weighSights returns the weight of the sights in an area, and their centre of gravity.
func weighSights(sights []sight, area image.Rectangle) (centre terrain.Pixel, weight int) {
	var x, y int64
	for _, s := range sights {
		if image.Point(s.at).In(area) {
			x, y, weight = x+int64(s.at.X*s.weight), y+int64(s.at.Y*s.weight), weight+s.weight
		}
	}
	divisor := int64(max(weight, 1))
	return terrain.Pixel{X: int(x / divisor), Y: int(y / divisor)}, weight
}
