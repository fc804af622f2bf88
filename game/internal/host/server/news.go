package server

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/unit"
)

// report tells the peers what has happened in a tick of the rules. What units do comes last, packed into opcodes, by when
// every unit that they name exists.
func (s *Server) report(events []sim.Event) {
	opcodes := s.opcodes[:0]
	for _, event := range events {
		switch e := event.(type) {
		case sim.Stepped:
			square := wire.SquareOf(e.Into, s.round.level.Ground)
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpMove, Unit: e.Unit, Square: square, Heading: e.Heading})
		case sim.Aimed:
			opcodes = appendAim(opcodes, e.Unit, e.From, e.To)
		case sim.Fired:
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpFire, Unit: e.Unit, Point: e.At})
		case sim.HealthChanged:
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpHitPoints, Unit: e.Unit, HitPoints: e.HitPoints})
		case sim.Exploded:
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpDestruct, Unit: e.Unit})
		default:
			s.reportAtOnce(event)
		}
	}
	s.broadcast(wire.BatchOpcodes(opcodes)...)
	s.opcodes = opcodes
}

func (s *Server) reportAtOnce(event sim.Event) {
	switch e := event.(type) {
	case sim.Deployed:
		s.broadcast(wire.Batch(each(e.Units, creation))...)
	case sim.Respawned:
		s.sendTo(e.Player, &wire.SetView{Centre: e.At.Centre()})
	case sim.Built:
		s.broadcast(creation(e.Unit))
	case sim.Removed:
		s.broadcast(&wire.UnitGone{Unit: e.Unit})
	case sim.Improved:
		s.reportImproved(e)
	case sim.SpeedChanged:
		s.broadcast(&wire.SetSpeed{Unit: e.Unit, Speed: e.Speed})
	case sim.ArmyImproved:
		s.broadcast(armyBoost(e))
		s.spellOut(e.Army, armyBoost(e))
	case sim.Scored:
		s.broadcast(&wire.Score{Killer: e.Killer, Victim: e.Victim, Type: e.Type})
	case sim.Captured:
		s.broadcast(&wire.Occupation{Ownership: wire.Ownership{Outpost: e.Outpost, Owner: e.Owner}})
	case sim.ProductionSet:
		s.sendTo(e.Owner, new(wire.Production(e.Production)))
	case sim.RallySet:
		s.sendTo(e.Owner, new(wire.Rally(e.Rally)))
	case sim.PactMade:
		update := &wire.AllyUpdate{Pact: e.Pact}
		s.sendTo(e.By, update)
		s.sendTo(e.With, update)
	case sim.PowerUpLaid:
		s.broadcast(powerUpCreation(e.PowerUp))
	case sim.PowerUpTaken:
		hit := &wire.PowerUpHit{ID: e.ID, Player: e.Player, Effect: e.Effect}
		if e.Kind == rules.ArmyEffect {
			hit.ArmyEffect = e.Effect
		}
		s.broadcast(hit)
	}
}

func (s *Server) reportImproved(e sim.Improved) {
	switch u := e.Unit; e.Effect {
	case rules.EffectFirepower:
		s.broadcast(&wire.SetDamage{UnitFigure: wire.UnitFigure{Unit: u.ID, Figure: u.Gun.Damage}})
	case rules.EffectReload:
		s.broadcast(&wire.SetReload{UnitFigure: wire.UnitFigure{Unit: u.ID, Figure: u.Gun.Reload}})
	case rules.EffectSuper:
		s.broadcast(&wire.SuperUnit{
			Unit: u.ID, Speed: u.Speed, Reload: u.Gun.Reload, Damage: u.Gun.Damage,
			ReachLow: uint16(u.Gun.ReachSquared()), MaxHitPoints: s.round.profiles[u.Type].HitPoints,
		})
	}
	s.broadcast(unitState(e.Unit))
}

func armyBoost(e sim.ArmyImproved) wire.Message {
	switch figure := (wire.UnitFigure{Unit: e.Taker, Figure: e.Limit}); e.Effect {
	case rules.EffectFirepower:
		return &wire.ArmyDamage{UnitFigure: figure}
	case rules.EffectSpeed:
		return &wire.ArmySpeed{UnitFigure: figure}
	case rules.EffectReload:
		return &wire.ArmyReload{UnitFigure: figure}
	}
	return &wire.ArmyRepair{Unit: e.Taker}
}

// spellOut gives the figures of a boosted army to those of our clients whose dialect has no message for the boost.
func (s *Server) spellOut(army []sim.Unit, boost wire.Message) {
	for p := range s.players() {
		if p.extras && !p.dialect.Carries(boost) {
			p.send(wire.Batch(each(army, unitState))...)
		}
	}
}

// sendTo sends a message to a player, who may have left meanwhile.
func (s *Server) sendTo(id rules.PlayerID, message wire.Message) {
	if p := s.player(id); p != nil {
		p.send(message)
	}
}

// describeRound sends a late joiner the units, outposts and power-ups, and returns the opcodes that complete the picture.
// NetPanzer's own server leaves out health and aim.
func (s *Server) describeRound(p *peer) (afterwards []wire.Message) {
	var (
		snapshot       = s.round.sim.Snapshot()
		states, owners []wire.Message
		opcodes        []wire.Opcode
	)
	for _, u := range snapshot.Units {
		if p.extras {
			states = append(states, unitState(u))
		} else if u.HitPoints != s.round.profiles[u.Type].HitPoints {
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpHitPoints, Unit: u.ID, HitPoints: u.HitPoints})
		}
		opcodes = appendAim(opcodes, u.ID, sim.Aim{}, u.Aim)
	}
	for id, owner := range snapshot.Owners {
		owners = append(owners, &wire.ObjectiveSync{Ownership: wire.Ownership{Outpost: rules.OutpostID(id), Owner: owner}})
	}
	p.send(p.dialect.Batch(each(snapshot.Units, s.lateCreation))...)
	p.send(&wire.Progress{Stage: wire.StageUnitsPercent, Percent: 100}, &wire.UnitsDone{})
	p.send(wire.Batch(states)...)
	p.send(wire.Batch(owners)...)
	for _, powerUp := range snapshot.PowerUps {
		p.send(powerUpCreation(powerUp))
	}
	return wire.BatchOpcodes(opcodes)
}

func creation(u sim.Unit) wire.Message {
	return &wire.UnitCreate{Owner: u.Owner, Unit: u.ID, Tile: u.Tile, Type: u.Type}
}

// lateCreation gives full health, which NetPanzer 0.9's client takes for the maximum. The true one follows.
func (s *Server) lateCreation(u sim.Unit) wire.Message {
	profile := &s.round.profiles[u.Type]
	figures := &wire.Figures{
		Hull: u.Hull, Turret: u.Turret, Heading: u.Heading, Moving: u.Moving, Speed: u.Speed, Gun: u.Gun,
		GuardSquared: rules.Gun{Range: profile.GuardRange}.ReachSquared(), HitPoints: profile.HitPoints, MaxHitPoints: profile.HitPoints,
	}
	if owner := s.slots[u.Owner].peer; owner != nil {
		figures.Style = owner.style
	}
	return &wire.UnitCreate{Owner: u.Owner, Unit: u.ID, Tile: u.Tile, Type: u.Type, Figures: figures}
}

func each(units []sim.Unit, message func(sim.Unit) wire.Message) []wire.Message {
	messages := make([]wire.Message, len(units))
	for i, u := range units {
		messages[i] = message(u)
	}
	return messages
}

func unitState(u sim.Unit) wire.Message {
	return &wire.UnitState{Unit: u.ID, HitPoints: u.HitPoints, Hull: u.Hull, Turret: u.Turret, Gun: u.Gun}
}

func powerUpCreation(p sim.PowerUp) wire.Message {
	return &wire.PowerUpCreate{Tile: p.Tile, ID: p.ID, Type: wire.PowerUpTypeOf(p.Kind)}
}

// appendAim appends the opcodes that take a turret from one aim to another. Clients have one switch for points and one for units.
func appendAim(opcodes []wire.Opcode, id unit.ID, from, to sim.Aim) []wire.Opcode {
	if from.AtPoint && !to.AtPoint {
		opcodes = append(opcodes, wire.Opcode{Op: wire.OpTrackPoint, Unit: id})
	}
	if from.AtUnit && !to.AtUnit {
		opcodes = append(opcodes, wire.Opcode{Op: wire.OpTrackUnit, Unit: id})
	}
	if to.AtPoint {
		opcodes = append(opcodes, wire.Opcode{Op: wire.OpTrackPoint, Unit: id, Point: to.Point, On: true})
	}
	if to.AtUnit {
		opcodes = append(opcodes, wire.Opcode{Op: wire.OpTrackUnit, Unit: id, Target: to.Unit, On: true})
	}
	return opcodes
}
