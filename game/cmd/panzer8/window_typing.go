package main

import (
	"strings"

	"github.com/panzer8/panzer8/gfx/input"
)

// earlyText returns what a key most likely typed. It is for keys that follow, within one frame, the key that opened a text
// field: the window had text input off then, so it sent no text for them.
func earlyText(event input.Event) string {
	key, isKey := event.(input.KeyEvent)
	if !isKey || !key.Down || key.Mods&^input.ModShift != 0 {
		return ""
	}
	_, isDigit := key.Key.Digit()
	switch shifted := key.Mods.Has(input.ModShift); {
	case len(key.Key) == 1 && !shifted:
		return strings.ToLower(string(key.Key))
	case len(key.Key) == 1 && !isDigit:
		return string(key.Key)
	case shifted:
		return "" // it depends on the layout
	}
	return map[input.Key]string{
		input.KeySpace: " ", input.KeySlash: "/", input.KeyPeriod: ".", input.KeyComma: ",", input.KeyMinus: "-",
	}[key.Key]
}
