package sim

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	tilesPerPowerUp = 16000
	bonusUnits      = 9
)

type powerUps struct {
	lying     []PowerUp
	nextID    rules.PowerUpID
	period    unit.Tick
	restockAt unit.Tick
}

func (s *Sim) restockPowerUps() {
	stock := &s.powerUps
	if s.now < stock.restockAt || !s.game.PowerUps {
		return
	}
	players := 0
	for i := range s.players {
		if s.players[i].playing {
			players++
		}
	}
	width, height := s.ground.Size()
	for range width*height/tilesPerPowerUp*(1+players/10) - len(stock.lying) {
		s.layPowerUp()
	}
	if stock.period == 0 {
		stock.period = 300 * unit.Second
	}
	stock.restockAt = s.now + stock.period
}

// layPowerUp picks a place that units can reach. NetPanzer takes any that is not blocked.
func (s *Sim) layPowerUp() {
	const tries = 200
	stock := &s.powerUps
	width, height := s.ground.Size()
	for range tries {
		tile := terrain.Tile{X: s.random.IntN(width), Y: s.random.IntN(height)}
		if !s.inPlay(tile) || s.powerUpOn(tile) >= 0 {
			continue
		}
		laid := PowerUp{ID: stock.nextID, Tile: tile, Kind: s.drawKind()}
		stock.lying, stock.nextID = append(stock.lying, laid), stock.nextID+1
		stock.period = unit.Tick(60+s.random.IntN(240)) * unit.Second
		s.emit(PowerUpLaid{laid})
		return
	}
}

// drawKind picks what a power-up holds, with NetPanzer's odds.
func (s *Sim) drawKind() rules.PowerUpKind {
	kinds := []rules.PowerUpKind{rules.BonusUnits, rules.BonusUnits, rules.UnitEffect, rules.Radar, rules.Radar}
	return kinds[s.random.IntN(len(kinds))]
}

func (s *Sim) powerUpOn(tile terrain.Tile) (index int) {
	return slices.IndexFunc(s.powerUps.lying, func(p PowerUp) bool { return p.Tile == tile })
}

// collectPowerUp gives t what lies on the tile that it has just entered. Radar is the client's business.
func (s *Sim) collectPowerUp(t *tank) {
	i := s.powerUpOn(t.Tile)
	if i < 0 {
		return
	}
	taken := s.powerUps.lying[i]
	s.powerUps.lying = slices.Delete(s.powerUps.lying, i, i+1)
	hit := PowerUpTaken{ID: taken.ID, Player: t.owner}
	switch taken.Kind {
	case rules.BonusUnits:
		kind := unit.Type(s.random.IntN(len(s.profiles)))
		s.spawnGroup(t.owner, slices.Repeat([]unit.Type{kind}, bonusUnits), t.Tile)
	case rules.UnitEffect:
		hit.Effect = s.drawEffect(t)
		s.applyEffect(t, hit.Effect)
	}
	s.emit(hit)
}

// drawEffect picks what a unit power-up does. NetPanzer's always destroys the unit. More speed or maximum health
// are left out, since protocol 1122 cannot tell a client of them.
func (s *Sim) drawEffect(t *tank) rules.Effect {
	effects := []rules.Effect{rules.EffectRange, rules.EffectFirepower, rules.EffectReload, rules.EffectDestruct}
	if t.hitPoints < t.profile.HitPoints {
		effects = append(effects, rules.EffectRepair)
	}
	return effects[s.random.IntN(len(effects))]
}

// applyEffect betters a gun by about a quarter, within what the wire can hold.
func (s *Sim) applyEffect(t *tank, effect rules.Effect) {
	switch gun := &t.gun; effect {
	case rules.EffectRange:
		gun.Range = min(gun.Range+(gun.Range+3)/4, math.MaxUint16)
	case rules.EffectFirepower:
		gun.Damage = min(gun.Damage+(gun.Damage+3)/4, math.MaxInt16)
	case rules.EffectReload:
		gun.Reload -= gun.Reload / 4
	case rules.EffectRepair:
		s.setHitPoints(t, t.profile.HitPoints)
		return
	case rules.EffectDestruct:
		s.setHitPoints(t, 0)
		return
	}
	s.emit(GunImproved{t.seen()})
}
