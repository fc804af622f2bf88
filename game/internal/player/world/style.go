package world

import "github.com/panzer8/panzer8/game/internal/rules"

// StyleName returns the name of a unit style, or the empty string in a game without styles.
func (w *World) StyleName(style rules.Style) string {
	if int(style) >= len(w.UnitStyles) {
		return ""
	}
	return w.UnitStyles[style]
}

// knownStyle returns the first style for one that is past the list, which NetPanzer's server passes on unchecked.
func (w *World) knownStyle(style rules.Style) rules.Style {
	if int(style) >= len(w.UnitStyles) {
		return 0
	}
	return style
}
