package world

import (
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Outpost is a base and its owner. Production and rally are known of one's own only.
type Outpost struct {
	terrain.Outpost
	Owner     rules.PlayerID
	Producing bool
	Type      unit.Type
	Rally     terrain.Tile

	since unit.Tick // when production was switched on
}

// BuildTimeLeft returns how long it is until a producing outpost's next unit, or 0 if it builds nothing.
func (w *World) BuildTimeLeft(o *Outpost) unit.Tick {
	if !o.Producing {
		return 0
	}
	period := rules.BuildPeriod(&w.Profiles[o.Type])
	return period - (w.Tick-o.since)%period
}

// outpost returns nil for an id that the map lacks, as when the server has another edition of it.
func (w *World) outpost(id rules.OutpostID) *Outpost {
	if int(id) >= len(w.Outposts) {
		return nil
	}
	return &w.Outposts[id]
}

func (w *World) syncOwner(m wire.Ownership) {
	if o := w.outpost(m.Outpost); o != nil {
		o.Owner = w.known(m.Owner)
	}
}

func (w *World) occupy(m wire.Ownership) {
	o := w.outpost(m.Outpost)
	if o == nil {
		return
	}
	owner := w.known(m.Owner)
	w.report(Event{Kind: Captured, Outpost: m.Outpost, At: o.Location.Centre(), Player: owner, Other: o.Owner})
	if loser := w.Player(o.Owner); loser != nil {
		loser.Outposts--
	}
	if winner := w.Player(owner); winner != nil {
		winner.Outposts++
	}
	*o = Outpost{Outpost: o.Outpost, Owner: owner, Rally: o.DefaultRally()}
}

func (w *World) setProduction(m *wire.Production) {
	if o := w.outpost(m.Outpost); o != nil && int(m.Type) < len(w.Profiles) {
		o.Producing, o.Type, o.since = m.On, m.Type, w.Tick
	}
}

func (w *World) setRally(m *wire.Rally) {
	if o := w.outpost(m.Outpost); o != nil {
		o.Rally = w.Level.Ground.Clamp(m.Tile)
	}
}
