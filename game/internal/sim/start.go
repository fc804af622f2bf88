package sim

import (
	"image"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
)

// chooseGround returns where a player's fresh set of units appears. The first set gets ground of its own: the chosen start,
// a free spawn point, or else open country. In NetPanzer, armies overlap when players outnumber the spawn points.
func (s *Sim) chooseGround(id rules.PlayerID) terrain.Tile {
	p := &s.players[id]
	chosen, hasChosen := s.chosenStart(p)
	if p.deployed {
		if hasChosen && s.safetyMargin(id, chosen) > 0 {
			return chosen
		}
		return s.chooseSpawnPoint(id, nil)
	}
	homes, promised := s.claimedGround(id)
	taken := slices.Concat(homes, promised)
	switch {
	case hasChosen && !slices.Contains(homes, chosen):
		p.home = chosen
	case slices.ContainsFunc(s.spawns.tiles, func(tile terrain.Tile) bool { return !slices.Contains(taken, tile) }):
		p.home = s.chooseSpawnPoint(id, taken)
	default:
		p.home = s.openCountry(taken)
	}
	p.deployed = true
	return p.home
}

// chosenStart returns the start of a player's seat, if the map has it.
func (s *Sim) chosenStart(p *player) (tile terrain.Tile, ok bool) {
	if p.seat.Start == rules.AnyStart || int(p.seat.Start) > len(s.level.Spawns) {
		return tile, false
	}
	tile = s.level.Spawns[p.seat.Start-1]
	return tile, !s.ground.Blocked(tile)
}

// claimedGround returns where the other players began, and the starts chosen by those who are yet to begin.
func (s *Sim) claimedGround(id rules.PlayerID) (homes, promised []terrain.Tile) {
	for other := range rules.PlayerID(len(s.players)) {
		p := s.playing(other)
		if p == nil || other == id {
			continue
		}
		if p.deployed {
			homes = append(homes, p.home)
		} else if start, ok := s.chosenStart(p); ok {
			promised = append(promised, start)
		}
	}
	return homes, promised
}

// openCountry returns the roomy place that is farthest from the taken ones and from every army, among a coarse grid of places.
func (s *Sim) openCountry(taken []terrain.Tile) terrain.Tile {
	const samples = 32 // along each side of the map
	var counted playerSet
	for _, t := range s.tanks {
		if !t.dead && !counted.has(t.owner) { // one unit stands for its army
			taken, counted = append(taken, t.Tile), counted|only(t.owner)
		}
	}
	width, height := s.ground.Size()
	best, widest := s.spawns.tiles[0], int64(0)
	for i := range samples * samples {
		tile := terrain.Tile{X: (2*(i%samples) + 1) * width / (2 * samples), Y: (2*(i/samples) + 1) * height / (2 * samples)}
		gap := int64(math.MaxInt64)
		for _, other := range taken {
			gap = min(gap, tile.Centre().DistanceSquared(other.Centre()))
		}
		if gap > widest && s.isRoomy(tile) {
			best, widest = tile, gap
		}
	}
	return best
}

// isRoomy reports whether a formation fits round a tile, without standing in an outpost that it would take for free.
func (s *Sim) isRoomy(centre terrain.Tile) bool {
	const reach = 2
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if s.ground.Blocked(centre.Add(terrain.Tile{X: x, Y: y})) {
				return false
			}
		}
	}
	inOutpost := func(o outpost) bool {
		return image.Point(centre.Centre()).In(o.Compound().Inset(-formationRadius * terrain.TileSize))
	}
	return s.inPlay(centre) && !slices.ContainsFunc(s.outposts, inOutpost)
}
