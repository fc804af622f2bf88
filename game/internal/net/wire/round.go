package wire

import "github.com/panzer8/panzer8/game/terrain"

// SetView centres a player's camera, after a spawn.
type SetView struct{ Centre terrain.Pixel }

func (m *SetView) fields(c *codec) { c.pixel(&m.Centre) }

// ViewControl shows or hides one of NetPanzer's windows by name. Its only use is EndRound.
type ViewControl struct {
	Bits   uint8
	Window string
}

func (m *ViewControl) fields(c *codec) {
	u8(c, &m.Bits)
	c.fixedText(&m.Window, 32)
}

// EndRound returns the message that ends a round: close all windows, and show the result.
func EndRound() *ViewControl {
	const show, closeOthers = 1, 8
	return &ViewControl{Bits: closeOthers | show, Window: "EndRoundView"}
}

// CycleMap makes clients load a map and forget the round.
type CycleMap struct{ Map string }

func (m *CycleMap) fields(c *codec) { c.fixedText(&m.Map, 128) }

// ResetLogic clears units, shots, power-ups, scores, alliances and the clock.
type ResetLogic struct{ empty }

// RoundStart ends the loading after a CycleMap.
type RoundStart struct{ empty }
