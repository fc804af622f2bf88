package bot

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Posture is the kind of a Stance.
type Posture uint8

// The postures. In all of them, the bot's outposts go on building.
const (
	PlayFreely     Posture = iota
	AttackPlace            // it goes to the area whatever the odds, destroys what is there, and takes the outposts there
	AttackPlayer           // it goes for one player's outposts and units, whatever the odds
	DefendOutposts         // it garrisons its team's outposts and takes no others. Without any, it stays where it is
	DefendArea             // it stands in the area, attacks whoever enters it, and takes the outposts there
	HoldStill              // its units stand and guard
)

// Stance is what a bot is to do. The zero value is to play freely.
type Stance struct {
	Posture Posture
	Place   terrain.Tile   // the centre of the area, for AttackPlace and DefendArea
	Radius  int            // of the area, in tiles; 0 is usualRadius
	Player  rules.PlayerID // for AttackPlayer
}

const usualRadius = 20

func (s Stance) covers(tile terrain.Tile) bool {
	return tile.Steps(s.Place) <= cmp.Or(s.Radius, usualRadius)
}

// brief is what a script has told a bot. It lasts until it is changed, and may be given before the bot has joined.
type brief struct {
	stance   Stance
	fresh    bool      // the units still follow the orders of the stance before
	reserved []unit.ID // sorted
}

// SetStance tells the bot what to do from now on.
func (b *Bot) SetStance(stance Stance) {
	if stance != b.brief.stance {
		b.brief.stance, b.brief.fresh, b.squads = stance, true, nil
		b.nextPlan = min(b.nextPlan, b.world.Tick+1)
	}
}

// Reserve takes a unit out of the bot's hands, or gives it back. The bot need not have heard of the unit yet.
func (b *Bot) Reserve(id unit.ID, reserved bool) {
	switch i, found := slices.BinarySearch(b.brief.reserved, id); {
	case reserved && !found:
		b.brief.reserved = slices.Insert(b.brief.reserved, i, id)
		b.client.Forget(id)
	case found && !reserved:
		b.brief.reserved = slices.Delete(b.brief.reserved, i, i+1)
	}
}

// commands reports whether a unit is alive and the bot's to order.
func (b *Bot) commands(u *world.Unit) bool {
	if u.Owner != b.world.Me || !u.Alive() {
		return false
	}
	_, reserved := slices.BinarySearch(b.brief.reserved, u.ID)
	return !reserved
}

// listBriefedMissions lists what a stance other than PlayFreely asks for.
func (b *Bot) listBriefedMissions(s *survey) {
	w, stance := b.world, b.brief.stance
	switch stance.Posture {
	case AttackPlace, DefendArea:
		b.listCaptures(s, func(_ *world.Outpost, pad terrain.Tile) bool { return stance.covers(pad) })
		if !b.addHunt(s, func(u *world.Unit) bool { return stance.covers(u.Tile) }) && len(s.missions) == 0 {
			tile := b.level.Ground.NearestReachable(s.own[0].Tile, b.level.Ground.Clamp(stance.Place))
			s.add(mission{objective: objective{id: theHunt}, purpose: defend, tile: tile, worth: 6})
		}
	case AttackPlayer:
		b.listCaptures(s, func(o *world.Outpost, _ terrain.Tile) bool { return o.Owner == stance.Player })
		b.addHunt(s, func(u *world.Unit) bool { return u.Owner == stance.Player })
	case DefendOutposts:
		for i, pad := range b.pads() {
			if owner := w.Outposts[i].Owner; !pad.blocked && (owner == w.Me || w.Teammates(w.Me, owner)) {
				s.add(mission{objective: objective{id: i}, purpose: defend, tile: pad.tile, distances: pad.distances, worth: 8})
			}
		}
	}
	for i := range s.missions {
		s.missions[i].urgent = true
	}
}

// listCaptures lists those of some outposts that are free or an enemy's.
func (b *Bot) listCaptures(s *survey, wanted func(o *world.Outpost, pad terrain.Tile) bool) {
	w := b.world
	for i, pad := range b.pads() {
		o := &w.Outposts[i]
		if !pad.blocked && b.mayTakeMore() && wanted(o, pad.tile) && (o.Owner == rules.Nobody || w.Alliances.Hostile(w.Me, o.Owner)) {
			s.add(mission{objective: objective{id: i}, purpose: capture, tile: pad.tile, distances: pad.distances, worth: 10})
		}
	}
}

// dropOldOrders stops the units after a change of stance, if the new one has nothing for them to do.
func (b *Bot) dropOldOrders(s *survey) {
	if b.brief.fresh && len(s.missions) == 0 {
		b.client.Stop(ids(slices.DeleteFunc(slices.Clone(s.own), func(u *world.Unit) bool { return len(b.client.Waypoints(u.ID)) == 0 })))
	}
	b.brief.fresh = false
}
