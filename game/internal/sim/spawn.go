package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// formationRadius is how many tiles a fresh set of units reaches from its centre.
const formationRadius = 6

type spawnPoints struct {
	tiles []terrain.Tile
	last  int // in rotation; so a map begins with its second point, as in NetPanzer
}

func findSpawnPoints(level *terrain.Level) (spawnPoints, error) {
	tiles := slices.DeleteFunc(slices.Clone(level.Spawns), level.Ground.Blocked)
	if len(tiles) == 0 {
		return spawnPoints{}, errors.New("it has no spawn point on passable ground")
	}
	return spawnPoints{tiles: tiles}, nil
}

// inPlay reports whether units can drive to a tile from some spawn point.
func (s *Sim) inPlay(tile terrain.Tile) bool {
	return slices.ContainsFunc(s.spawns.tiles, func(spawn terrain.Tile) bool { return s.ground.Reachable(spawn, tile) })
}

// respawn gives a fresh set of units to each player who has none.
func (s *Sim) respawn() {
	for id := range rules.PlayerID(len(s.players)) {
		if p := &s.players[id]; p.playing && p.units == 0 && !s.round.over && (!s.staging.on || s.staging.respawning.has(id)) {
			point := s.chooseGround(id)
			if s.spawnGroup(id, s.startingTypes(), point) > 0 {
				s.emit(Respawned{Player: id, At: point})
			}
		}
	}
}

func (s *Sim) startingTypes() []unit.Type {
	var types []unit.Type
	for kind, count := range s.game.SpawnList[:min(len(s.game.SpawnList), len(s.profiles))] {
		types = append(types, slices.Repeat([]unit.Type{unit.Type(kind)}, max(count, 0))...)
	}
	if len(types) == 0 {
		for kind := range s.profiles {
			types = append(types, unit.Type(kind))
		}
	}
	return types
}

// chooseSpawnPoint takes the next point that is not taken, in turn or by chance.
// Unlike NetPanzer it passes over those under enemy guns, and if all are, takes the one that is least so.
func (s *Sim) chooseSpawnPoint(id rules.PlayerID, taken []terrain.Tile) terrain.Tile {
	count := len(s.spawns.tiles)
	first := s.spawns.last + 1
	switch {
	case s.game.Respawn == rules.RespawnRandom:
		first = s.random.IntN(count)
	case s.game.Respawn == rules.RespawnElsewhere && count > 1:
		first, taken = first+s.random.IntN(count-1), append(slices.Clip(taken), s.spawns.tiles[s.spawns.last])
	}
	best := math.MinInt
	for i := first; i < first+count && best <= 0; i++ {
		if margin := s.safetyMargin(id, s.spawns.tiles[i%count]); margin > best && !slices.Contains(taken, s.spawns.tiles[i%count]) {
			best, s.spawns.last = margin, i%count
		}
	}
	return s.spawns.tiles[s.spawns.last]
}

// safetyMargin returns by how many tiles a formation on a tile is out of every enemy's range.
func (s *Sim) safetyMargin(id rules.PlayerID, tile terrain.Tile) int {
	margin := math.MaxInt
	for _, t := range s.tanks {
		if !t.dead && !s.players[id].friends.has(t.owner) {
			distance := int(math.Sqrt(float64(t.At.DistanceSquared(tile.Centre())))) / terrain.TileSize
			margin = min(margin, distance-t.gun.Range-formationRadius)
		}
	}
	return margin
}

// spawnGroup places units in formation round a tile, as far as the player's cap and the ground allow, and returns how many.
func (s *Sim) spawnGroup(owner rules.PlayerID, types []unit.Type, centre terrain.Tile) int {
	var created []Unit
	for i, place := range s.freePlaces(centre, min(len(types), s.room(owner))) {
		created = append(created, s.create(owner, types[i], place).seen())
	}
	if len(created) > 0 {
		s.emit(Deployed{created})
	}
	return len(created)
}

// SpawnUnit gives a player one unit, on a tile or on the nearest free place.
func (s *Sim) SpawnUnit(owner rules.PlayerID, kind unit.Type, tile terrain.Tile) error {
	switch {
	case s.playing(owner) == nil:
		return fmt.Errorf("slot %d is not playing", owner)
	case int(kind) >= len(s.profiles):
		return fmt.Errorf("there is no unit type %d; they are 0 to %d", kind, len(s.profiles)-1)
	case s.ground.Blocked(tile):
		return fmt.Errorf("tile %d, %d is blocked or off the map", tile.X, tile.Y)
	case s.spawnGroup(owner, []unit.Type{kind}, tile) == 0:
		return fmt.Errorf("slot %d has no room for another unit", owner)
	}
	return nil
}
