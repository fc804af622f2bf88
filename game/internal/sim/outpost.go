package sim

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim/route"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const captureInterval = 3 * unit.Second

type outpost struct {
	terrain.Outpost
	id                        rules.OutpostID
	padInPlay, compoundInPlay bool // whether units can get there at all

	owner     rules.PlayerID
	producing bool
	kind      unit.Type
	dueAt     unit.Tick
	rally     terrain.Tile
}

func (s *Sim) placeOutposts() {
	if !s.game.EnableBases {
		return
	}
	for i, site := range s.level.Outposts {
		s.outposts = append(s.outposts, outpost{
			Outpost: site, id: rules.OutpostID(i), owner: rules.Nobody,
			padInPlay: s.areaInPlay(site.Pad()), compoundInPlay: s.areaInPlay(site.Compound()),
		})
	}
}

func (s *Sim) areaInPlay(area image.Rectangle) bool {
	for tile := range route.TilesIn(area) {
		if s.inPlay(tile) {
			return true
		}
	}
	return false
}

// zone returns where a unit must stand to take o, and whether any can.
func (o *outpost) zone(mode rules.Zone) (area image.Rectangle, inPlay bool) {
	switch mode {
	case rules.PadZone:
		return o.Pad(), o.padInPlay
	case rules.CompoundZone:
		return o.Compound(), o.compoundInPlay
	}
	return image.Rectangle{}, false
}

func (s *Sim) stepOutposts() {
	for i := range s.outposts {
		o := &s.outposts[i]
		if s.now%captureInterval == 0 && !s.round.over {
			s.tryCapture(o)
		}
		if o.producing && s.now >= o.dueAt {
			o.dueAt += rules.BuildPeriod(&s.profiles[o.kind])
			s.build(o)
		}
	}
}

// tryCapture gives an outpost to the one player or team that has units in its zone. Even an ally's unit there prevents it,
// but not a teammate's: the oldest unit then takes it. A team never takes its own outposts.
func (s *Sim) tryCapture(o *outpost) {
	area, _ := o.zone(s.game.CaptureMode)
	var oldest *tank
	for t := range s.grid.within(area) {
		if oldest != nil && oldest.owner != t.owner && !s.teammates(oldest.owner, t.owner) {
			return
		}
		if oldest == nil || t.id < oldest.id {
			oldest = t
		}
	}
	if oldest == nil || oldest.owner == o.owner || s.teammates(oldest.owner, o.owner) {
		return
	}
	taker := oldest.owner
	if limit := s.game.BaseLimit; limit == 0 || s.players[taker].tally.Outposts < limit {
		s.handOver(o, taker)
	}
}

func (s *Sim) handOver(o *outpost, to rules.PlayerID) {
	if o.owner != rules.Nobody {
		s.players[o.owner].tally.Outposts--
	}
	if to != rules.Nobody {
		s.players[to].tally.Outposts++
	}
	o.owner, o.producing, o.rally = to, false, o.DefaultRally()
	s.emit(Captured{Outpost: o.id, Owner: to})
}

// build sends a new unit from the exit to the rally. At the unit cap that unit is lost.
func (s *Sim) build(o *outpost) {
	if s.room(o.owner) <= 0 {
		return
	}
	exit := o.Exit()
	if !s.inPlay(exit) {
		exit = s.ground.NearestReachable(s.spawns.tiles[0], exit)
	}
	exit, found := s.freeTileNear(exit)
	if !found {
		return
	}
	t := s.create(o.owner, o.kind, exit)
	s.emit(Built{t.seen(), o.id})
	if places := s.freePlaces(s.ground.NearestReachable(exit, o.rally), 1); len(places) > 0 {
		s.moveTo(t, places[0])
	}
}

// ownOutpost returns an outpost if the player owns it, or nil.
func (s *Sim) ownOutpost(owner rules.PlayerID, id rules.OutpostID) *outpost {
	if int(id) >= len(s.outposts) || s.outposts[id].owner != owner || owner == rules.Nobody {
		return nil
	}
	return &s.outposts[id]
}

// SetProduction says what a player's outpost builds, and restarts its countdown.
func (s *Sim) SetProduction(from rules.PlayerID, request rules.Production) {
	if o := s.ownOutpost(from, request.Outpost); o != nil && int(request.Type) < len(s.profiles) {
		o.producing, o.kind, o.dueAt = request.On, request.Type, s.now+1+rules.BuildPeriod(&s.profiles[request.Type])
		s.emit(ProductionSet{from, request})
	}
}

// SetRally says where a player's outpost sends new units. NetPanzer lets anybody do so.
func (s *Sim) SetRally(from rules.PlayerID, request rules.Rally) {
	if o := s.ownOutpost(from, request.Outpost); o != nil && s.ground.Contains(request.Tile) {
		o.rally = request.Tile
		s.emit(RallySet{from, request})
	}
}

// Disown makes one of a player's outposts neutral, or all of them. A unit that still stands there takes it again.
func (s *Sim) Disown(request rules.Disown) {
	for i := range s.outposts {
		if o := s.ownOutpost(request.Player, s.outposts[i].id); o != nil && (request.All || o.id == request.Outpost) {
			s.handOver(o, rules.Nobody)
		}
	}
}
