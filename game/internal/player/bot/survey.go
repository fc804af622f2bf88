package bot

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// contestRadius is how near to a place, in tiles, enemies count as holding or threatening it.
const contestRadius = 34

// survey is one look at the whole map. Its pointers are good for this tick only.
type survey struct {
	taste
	strategy
	ratings              []rating // by unit type
	buildable            []unit.Type
	own, allies, enemies []*world.Unit
	free                 []*world.Unit // own units in no squad
	missions             []mission
}

type purpose uint8

const (
	capture purpose = iota
	defend
	collect  // a power-up
	withdraw // out of harm's way
	hunt     // where there is no outpost to fight over
)

// objective names a mission from one survey to the next.
type objective struct {
	powerUp bool
	id      int // of the outpost or power-up; or else one of those below
}

const (
	theHunt   = -1
	theCall   = -2 // of an ally
	theRefuge = -3
)

// mission is something worth sending units to.
type mission struct {
	objective
	purpose    purpose
	tile       terrain.Tile
	distances  *route.Distances // nil if the straight line has to do
	opposition strength
	worth      int
	keystone   bool // it is the guard of one
	quiet      bool // and no enemy is in sight of it, so it takes neither the main force nor a thought
	urgent     bool // it is an order, so nobody waits for better odds
}

func (b *Bot) survey() *survey {
	w := b.world
	s := &survey{taste: b.temperament.taste()}
	for i := range w.Profiles {
		s.ratings = append(s.ratings, rate(&w.Profiles[i]))
		if w.MayBuild(unit.Type(i)) {
			s.buildable = append(s.buildable, unit.Type(i))
		}
	}
	for i := range w.Units {
		switch u := &w.Units[i]; {
		case !u.Alive():
		case b.commands(u):
			s.own = append(s.own, u)
		case w.Alliances.Hostile(w.Me, u.Owner):
			s.enemies = append(s.enemies, u)
		default:
			s.allies = append(s.allies, u)
		}
	}
	switch {
	case len(s.own) == 0:
	case b.brief.stance.Posture != PlayFreely:
		b.listBriefedMissions(s)
	default:
		b.chooseStrategy(s)
		b.listMissions(s)
	}
	if b.skill.tactics {
		b.buildCounters(s)
	}
	return s
}

// listMissions lists all that a bot that plays freely might do.
func (b *Bot) listMissions(s *survey) {
	const cautiousOdds = 150
	w := b.world
	b.listOutpostMissions(s)
	if s.cowed && w.Players[w.Me].Outposts == 0 {
		s.odds = cautiousOdds
		for i := range s.missions {
			s.missions[i].opposition = s.enemiesWithin(musterRadius, s.missions[i].tile)
		}
	}
	if len(s.missions) == 0 && !s.cowed || w.Rules.Type != rules.Objective {
		b.addHunt(s, func(*world.Unit) bool { return true })
	}
	b.addCall(s)
	for _, p := range w.PowerUps {
		if p.Red() && w.Players[w.Me].Outposts > 0 {
			continue // one in five would cost it all its outposts
		}
		s.add(mission{objective: objective{powerUp: true, id: int(p.ID)}, purpose: collect, tile: p.Tile, worth: s.powerUp + b.skill.greed})
	}
}

// addHunt makes a mission of the nearest of some enemies, and reports whether there is one.
func (b *Bot) addHunt(s *survey, wanted func(*world.Unit) bool) bool {
	var prey *world.Unit
	from := s.own[0].At
	for _, enemy := range s.enemies {
		if wanted(enemy) && (prey == nil || from.DistanceSquared(enemy.At) < from.DistanceSquared(prey.At)) {
			prey = enemy
		}
	}
	if prey != nil {
		s.add(mission{objective: objective{id: theHunt}, purpose: hunt, tile: prey.Tile, worth: 6})
	}
	return prey != nil
}

// pads returns where the outposts are captured, if they can be.
func (b *Bot) pads() []pad {
	if b.world.Rules.Zone == rules.NoZone || len(b.world.Outposts) == 0 {
		return nil
	}
	return b.atlas.padsOf(b.level)
}

func (b *Bot) mayTakeMore() bool {
	w := b.world
	return w.Rules.OutpostLimit == 0 || w.Players[w.Me].Outposts < w.Rules.OutpostLimit
}

func (b *Bot) listOutpostMissions(s *survey) {
	w := b.world
	mayTakeMore := w.Tick >= b.contentUntil && b.mayTakeMore()
	pads, inPeril := b.pads(), b.skill.wary && b.rivalIsAboutToWin()
	keystones := b.keystones()
	for i := range pads {
		m := mission{objective: objective{id: i}, tile: pads[i].tile, distances: pads[i].distances}
		switch owner := w.Outposts[i].Owner; {
		case pads[i].blocked:
			continue
		case owner == w.Me && inPeril:
			m.purpose, m.worth, m.opposition = defend, 30, s.enemiesWithin(2*contestRadius, m.tile)*2/3
		case owner == w.Me && slices.Contains(keystones, i):
			m.purpose, m.worth, m.opposition = defend, 20, s.guardsNeeded(&m, len(keystones))
			m.keystone, m.quiet = true, s.enemiesWithin(musterRadius, m.tile) == 0
		case (owner == w.Me || w.Teammates(w.Me, owner)) && s.enemiesWithin(s.watch, m.tile) > 0:
			m.purpose, m.worth, m.opposition = defend, s.defence, s.enemiesWithin(s.watch, m.tile)
		case owner == rules.Nobody && s.allyIsNearer(m.tile):
			continue
		case owner == rules.Nobody && mayTakeMore:
			m.purpose, m.worth = capture, 10
		case !w.Alliances.Hostile(w.Me, owner) || !mayTakeMore || b.fears(s, owner) || b.shuns(s, m.tile):
			continue
		case s.enemiesWithin(contestRadius, m.tile) > 0:
			m.purpose, m.worth = capture, s.guarded
		default:
			m.purpose, m.worth = capture, s.unguarded
		}
		s.add(m)
	}
}

// rivalIsAboutToWin reports whether one more outpost would win the round for an enemy.
func (b *Bot) rivalIsAboutToWin() bool {
	w := b.world
	outpostsNear, fragsNear := false, !w.Rules.Type.CountsFrags()
	for id := range rules.PlayerID(len(w.Players)) {
		tally := w.SideTally(id)
		outpostsNear = outpostsNear || w.Alliances.Hostile(w.Me, id) && tally.Outposts+1 >= w.Rules.OutpostsToWin
		fragsNear = fragsNear || 10*tally.Kills >= 9*w.Rules.FragLimit
	}
	return w.Rules.Type.CountsOutposts() && outpostsNear && fragsNear
}

func (s *survey) add(m mission) {
	m.opposition = max(m.opposition, s.enemiesWithin(contestRadius, m.tile))
	s.missions = append(s.missions, m)
}

func (s *survey) enemiesWithin(radius int, tile terrain.Tile) (sum strength) {
	for _, enemy := range s.enemies {
		if enemy.Tile.Steps(tile) <= radius {
			sum += s.strengthOf(enemy)
		}
	}
	return sum
}

func (s *survey) mission(o objective) *mission {
	for i := range s.missions {
		if s.missions[i].objective == o {
			return &s.missions[i]
		}
	}
	return nil
}

// need returns the strength that a mission takes to succeed.
func (s *survey) need(m *mission) strength { return m.opposition*strength(s.odds)/100 + 1 }

// never is the travel time to a place that cannot be reached.
const never = 1000 * unit.Minute

func (b *Bot) stepsTo(m *mission, from terrain.Tile) (steps int, reachable bool) {
	if m.distances != nil {
		return m.distances.From(from)
	}
	return from.Steps(m.tile) * 5 / 4, b.level.Ground.Reachable(from, m.tile)
}

func (b *Bot) travelTime(u *world.Unit, m *mission) unit.Tick {
	steps, reachable := b.stepsTo(m, u.Tile)
	if !reachable {
		return never
	}
	return unit.Tick(steps) * ticksPerTile(u.Speed)
}
