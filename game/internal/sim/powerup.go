package sim

import (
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

// drawKind picks what a power-up holds, with the edition's odds.
func (s *Sim) drawKind() rules.PowerUpKind {
	kinds := slices.DeleteFunc(slices.Clone(s.game.Edition.Traits().Kinds), s.withholds)
	return kinds[s.random.IntN(len(kinds))]
}

func (s *Sim) withholds(kind rules.PowerUpKind) bool {
	return kind == rules.Radar && s.game.Withheld.Has(rules.FeatureRadar)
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
	hit := PowerUpTaken{ID: taken.ID, Kind: taken.Kind, Player: t.owner}
	switch traits := s.game.Edition.Traits(); {
	case taken.Kind == rules.BonusUnits, s.withholds(taken.Kind): // laid before somebody came who has no use for it
		kind := unit.Type(s.random.IntN(len(s.profiles)))
		s.spawnGroup(t.owner, slices.Repeat([]unit.Type{kind}, bonusUnits), t.Tile)
	case taken.Kind == rules.UnitEffect:
		hit.Effect = s.drawEffect(traits.UnitEffects, t.hitPoints < t.profile.HitPoints)
		s.affectUnit(t, hit.Effect, traits)
	case taken.Kind == rules.ArmyEffect:
		hit.Effect = s.drawEffect(traits.ArmyEffects, true)
		s.affectArmy(t, hit.Effect)
	}
	s.emit(hit)
}

// drawEffect picks one of some effects that every client can follow.
func (s *Sim) drawEffect(effects []rules.Effect, mayRepair bool) rules.Effect {
	effects = slices.DeleteFunc(slices.Clone(effects), func(effect rules.Effect) bool {
		return effect == rules.EffectRepair && !mayRepair || effect == rules.EffectSpeed && s.game.Withheld.Has(rules.FeatureSpeed)
	})
	return effects[s.random.IntN(len(effects))]
}
