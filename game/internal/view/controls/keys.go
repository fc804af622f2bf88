package controls

import "github.com/panzer8/panzer8/gfx/input"

// Key acts on a key that selects or commands, and reports whether it was one.
func (c *Controls) Key(event input.KeyEvent) (taken bool) {
	if !event.Down || event.Repeat {
		return false
	}
	keys := &c.Settings.Keys
	number, isDigit := event.Key.Digit()
	switch {
	case event.Key == input.KeyEsc && c.Aiming():
		c.aim = AimNothing
	case event.Key == keys.AttackMove:
		c.ToggleAim(AimAttackMove)
	case event.Key == keys.Beacon:
		c.ToggleAim(AimBeacon)
	case event.Key == keys.Stop:
		c.Stop()
	case event.Key == keys.SelectAll:
		c.selectAll()
	case event.Key == keys.JumpToAttack:
		c.jumpToAttack()
	case isDigit:
		c.groupKey(number, event.Mods)
	default:
		return false
	}
	return true
}
