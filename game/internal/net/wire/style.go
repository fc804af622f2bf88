package wire

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// StyleList is the names of a game's unit styles, between commas or blanks.
type StyleList string

// The room for a StyleList and for the name of a map style, in bytes.
const (
	styleListRoom = 175
	mapStyleRoom  = 16
)

// ListStyles returns the list of some names, and how many of them, from the first on, it has room for.
func ListStyles(names []string) (list StyleList, count int) {
	for ; count < len(names) && len(strings.Join(names[:count+1], ", ")) <= styleListRoom; count++ {
		list = StyleList(strings.Join(names[:count+1], ", "))
	}
	return list, count
}

// Names returns the names, by rules.Style.
func (l StyleList) Names() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return strings.ContainsRune(", \t\"", r) })
}

// WithStockStyles returns a setup in which the usual style stands for each one that NetPanzer 0.9 does not ship.
// Its client quits when it lacks one.
func (m GameSetup) WithStockStyles() *GameSetup {
	stock := func(name, shipped string) string {
		names := strings.Fields(shipped)
		return names[max(slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(name, other) }), 0)]
	}
	names := m.UnitStyles.Names()
	if len(names) == 0 {
		names = []string{""}
	}
	for i, name := range names {
		names[i] = stock(name, "original danisch desert martian metro night nva nva2 platane platane2 scorched surpat tiger urban woodland")
	}
	m.UnitStyles, _ = ListStyles(names)
	m.MapStyle = stock(m.MapStyle, "SummerDay Desert IcyWinter Martian Moonlight Scorched")
	return &m
}

// MostStyles is how many unit styles fit a StyleList, whichever of them WithStockStyles replaces.
const MostStyles = (styleListRoom + len(", ")) / len("original, ")

// StyleUpdate is a client's choice of unit style. It counts only before the first FlagUpdate.
type StyleUpdate struct {
	since1128
	Style rules.Style
}

func (m *StyleUpdate) fields(c *codec) { u8(c, &m.Style) }

// StyleSync sets the style of a player's next units.
type StyleSync struct {
	since1128
	Player rules.PlayerID
	Style  rules.Style
}

func (m *StyleSync) fields(c *codec) {
	u8(c, &m.Player)
	u8(c, &m.Style)
}
