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
	case event.Key == input.KeyEsc && c.aiming:
		c.aiming = false
	case event.Key == keys.AttackMove:
		c.aiming = !c.aiming && c.hasSelection()
	case event.Key == keys.Stop:
		c.stop()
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
