package bot

import (
	"cmp"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Bots that all play alike trade outposts for ever. So once a round has dragged on, each plays by how it stands.
//
// Of two sides, the one ahead spreads out to take what it lacks, and the one behind stakes all on a single army.
//
// In a crowd the beaten field more tanks than all the outposts build, since each gets a fresh set whenever its last one dies.
// While they throw those at whoever leads, nobody ever holds enough to win. So there, bots prey on the weak instead.

// longWar is when a round begins to drag on.
const longWar = 8 * unit.Minute

// strategy is how a bot wages a long war. The zero value is how it plays before that.
type strategy struct {
	pressing bool // it leads, and keeps more squads going the longer that lasts
	massing  bool // it attacks guarded outposts only with a gathered army
	compact  bool // it sends no squad far from the rest
	cowed    bool // it leaves the leader's side alone
	leader   rules.PlayerID
}

// chooseStrategy sets a survey's strategy, and bends its taste to that.
func (b *Bot) chooseStrategy(s *survey) {
	const massingWatch = 15 // tiles: an army that runs after every passer-by never gathers
	w := b.world
	if w.Clock < longWar || !w.Rules.Type.CountsOutposts() {
		return
	}
	s.leader = b.leader(s)
	s.pressing = !w.Alliances.Hostile(w.Me, s.leader)
	losing := !s.pressing && w.Clock >= b.skill.defiance
	switch {
	case b.rivals() > 1:
		s.massing, s.cowed = w.Players[w.Me].Outposts > 0, losing && 3*b.armyOf(s, s.leader) > 2*b.armyOf(s, w.Me)
	case s.pressing && b.unguardedOutposts(s) >= b.shortfall():
		s.mix = [roles]int{scout: 8, line: 2}
	default:
		s.massing, s.compact = s.pressing, losing
	}
	if s.massing || s.compact {
		s.mix, s.watch = [roles]int{line: 10}, massingWatch
	}
}

// leader returns a player of the side that has the most outposts, and then the strongest army.
func (b *Bot) leader(s *survey) rules.PlayerID {
	w := b.world
	best := rules.Nobody
	for id := range rules.PlayerID(len(w.Players)) {
		if !w.Players[id].Status.Present() {
			continue
		}
		if best == rules.Nobody || cmp.Or(w.SideTally(id).Outposts-w.SideTally(best).Outposts, int(b.armyOf(s, id)-b.armyOf(s, best))) > 0 {
			best = id
		}
	}
	return best
}

// armyOf returns the strength of a player's side.
func (b *Bot) armyOf(s *survey, id rules.PlayerID) (sum strength) {
	for i := range b.world.Units {
		if u := &b.world.Units[i]; u.Alive() && b.sameSide(u.Owner, id) {
			sum += s.strengthOf(u)
		}
	}
	return sum
}

func (b *Bot) sameSide(one, other rules.PlayerID) bool {
	return one == other || b.world.Teammates(one, other)
}

// rivals returns how many sides the bot has against it.
func (b *Bot) rivals() int {
	w := b.world
	var sides []rules.PlayerID
	for id := range rules.PlayerID(len(w.Players)) {
		counted := slices.ContainsFunc(sides, func(side rules.PlayerID) bool { return b.sameSide(id, side) })
		if w.Players[id].Status.Present() && w.Alliances.Hostile(w.Me, id) && !counted {
			sides = append(sides, id)
		}
	}
	return len(sides)
}

// shortfall returns how many more outposts would win the round for the bot's side.
func (b *Bot) shortfall() int {
	return b.world.Rules.OutpostsToWin - b.world.SideTally(b.world.Me).Outposts
}

// unguardedOutposts counts those that a scout could take.
func (b *Bot) unguardedOutposts(s *survey) (count int) {
	for i, pad := range b.pads() {
		if !pad.blocked && !b.sameSide(b.world.Me, b.world.Outposts[i].Owner) && s.enemiesWithin(contestRadius, pad.tile) == 0 {
			count++
		}
	}
	return count
}

// mostSquads returns how many things the bot keeps in mind at once.
func (b *Bot) mostSquads(s *survey) int {
	if s.pressing {
		return b.skill.mostSquads + int((b.world.Clock-longWar)/unit.Minute)
	}
	return b.skill.mostSquads
}

// fears reports whether a player is on the side that the bot would rather not provoke.
func (b *Bot) fears(s *survey, id rules.PlayerID) bool { return s.cowed && b.sameSide(id, s.leader) }

// shuns reports whether the side that the bot fears has more near a place than the bot has at all.
func (b *Bot) shuns(s *survey, tile terrain.Tile) bool {
	var near strength
	for _, enemy := range s.enemies {
		if b.fears(s, enemy.Owner) && enemy.Tile.Steps(tile) <= musterRadius {
			near += s.strengthOf(enemy)
		}
	}
	return near > s.total(s.own)
}

// canWait reports whether time is on the bot's side when it is too weak to attack: its army grows, or others may wear the enemy down.
func (b *Bot) canWait(s *survey) bool {
	me := &b.world.Players[b.world.Me]
	return me.Units < b.world.UnitCap()*9/10 && (me.Outposts > 0 && len(s.buildable) > 0 || s.cowed)
}
