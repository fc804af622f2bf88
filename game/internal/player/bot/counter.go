package bot

import "github.com/panzer8/panzer8/game/unit"

// roleOf returns what a unit type is best at.
func roleOf(p *unit.Profile, rated rating) role {
	const brisk = 2 * unit.Second / 3 // ticks for a tile
	switch {
	case p.Weapon == unit.DoubleMissile || p.Weapon == unit.QuadMissile:
		return artillery
	case rated.ticksPerTile <= brisk:
		return scout
	}
	return line
}

// counter returns the role that beats another. Heavy tanks outgun fast ones, fast ones drive through missiles, and missiles
// outrange heavy tanks.
func (r role) counter() role { return [...]role{scout: line, line: artillery, artillery: scout}[r] }

// buildCounters gives a third of the outposts to the counter of a role that most of the enemy's units have.
func (b *Bot) buildCounters(s *survey) {
	var fielded [roles]int
	for _, enemy := range s.enemies {
		fielded[roleOf(&b.world.Profiles[enemy.Type], s.ratings[enemy.Type])]++
	}
	for r := range roles {
		if 5*fielded[r] > 3*len(s.enemies) {
			s.mix[r.counter()] += 5
		}
	}
}
