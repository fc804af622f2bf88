// Package sim is the rules of one round: orders go in, and each Step gives out the events of its tick.
//
// It is deterministic. It counts in ticks and integers, has its own seeded random source, and never ranges over a map.
package sim

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Config is what a round is played with.
type Config struct {
	Level    *terrain.Level
	Profiles []unit.Profile // by unit.Type
	Game     *rules.Setup   // read at each use, so that an admin's change is in force at once
	Seed     uint64
}

// Sim is a round in progress.
type Sim struct {
	level    *terrain.Level
	ground   *terrain.Ground
	profiles []unit.Profile
	game     *rules.Setup
	source   rand.PCG
	random   *rand.Rand // draws from source
	now      unit.Tick
	round    round
	staging  staging

	players   [rules.MostPlayers]player
	alliances rules.Alliances
	spawns    spawnPoints

	tanks   []*tank // oldest first
	byID    [math.MaxUint16 + 1]*tank
	nextID  unit.ID
	holders []holder // by tile
	grid    grid

	planner  *route.Planner
	searches []*tank // waiting for the planner, first come first served

	projectiles []projectile
	outposts    []outpost
	powerUps    powerUps

	events, delivered []Event
}

// New starts a round that has no players yet.
func New(config Config) (*Sim, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	ground := config.Level.Ground
	spawns, err := findSpawnPoints(config.Level)
	if err != nil {
		return nil, fmt.Errorf("map %q: %w", config.Level.Name, err)
	}
	width, height := ground.Size()
	s := &Sim{
		level: config.Level, ground: ground, profiles: config.Profiles, game: config.Game,
		source: *rand.NewPCG(config.Seed, 0), round: round{winner: rules.Nobody}, spawns: spawns,
		holders: make([]holder, width*height), grid: newGrid(ground), planner: route.NewPlanner(ground),
	}
	s.random = rand.New(&s.source)
	s.placeOutposts()
	return s, nil
}

func (c *Config) check() error {
	if count := len(c.Profiles); count == 0 || count > math.MaxUint8+1 {
		return fmt.Errorf("game.unit_profiles names %d unit types; it must be 1 to 256", count)
	}
	for _, profile := range c.Profiles {
		if err := profile.Validate(); err != nil {
			return fmt.Errorf("unit type %s: %w", profile.Name, err)
		}
	}
	if c.Game.MaxUnits < c.Game.MaxPlayers {
		return errors.New("game.maxunits is less than game.maxplayers, which leaves a player no unit")
	}
	return nil
}

// Step plays one tick: things move, then hits and captures are resolved. The events are good until the next Step.
func (s *Sim) Step() []Event {
	s.now++
	s.planRoutes()
	s.stepTanks()
	s.grid.rebuild(s.tanks)
	s.stepProjectiles()
	s.stepOutposts()
	s.restockPowerUps()
	s.judgeRound()
	s.respawn()

	s.events, s.delivered = s.delivered[:0], s.events
	return s.delivered
}

func (s *Sim) emit(event Event) { s.events = append(s.events, event) }
