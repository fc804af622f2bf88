package world

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	radarTime    = 180 * unit.Second
	mostPowerUps = 8192 // more than the largest map holds with the most players
)

// PowerUp is a bolt that lies on the map. But for its colour, what it holds stays hidden from bots as well.
type PowerUp struct {
	ID   rules.PowerUpID
	Tile terrain.Tile

	kind rules.PowerUpKind
}

// Red reports whether the bolt is red, and so acts on the taker's whole army. All others are yellow.
func (p PowerUp) Red() bool { return p.kind == rules.ArmyEffect }

func (w *World) createPowerUp(m *wire.PowerUpCreate) {
	if len(w.PowerUps) < mostPowerUps && w.Level.Ground.Contains(m.Tile) {
		w.PowerUps = append(w.PowerUps, PowerUp{ID: m.ID, Tile: m.Tile, kind: m.Type.Kind()})
	}
}

func (w *World) takePowerUp(m *wire.PowerUpHit) {
	i := slices.IndexFunc(w.PowerUps, func(p PowerUp) bool { return p.ID == m.ID })
	if i < 0 {
		return
	}
	taken := w.PowerUps[i]
	w.PowerUps = slices.Delete(w.PowerUps, i, i+1)
	if taken.kind == rules.Radar && (m.Player == w.Me || w.Teammates(m.Player, w.Me)) {
		w.RadarUntil = w.Tick + radarTime
	}
	effect := m.Effect
	if taken.Red() {
		effect = m.ArmyEffect
	}
	w.report(Event{Kind: PowerUpTaken, At: taken.Tile.Centre(), Player: w.known(m.Player), PowerUp: taken.kind, Effect: effect})
}
