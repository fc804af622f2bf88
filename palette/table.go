package palette

import "fmt"

// Lookup recolours a pixel: the new index is lookup[old].
type Lookup [Size]Index

// Table mixes a sprite's pixel with the one on screen: the result is table[sprite][screen].
// So each sprite index has a Lookup of its own, and a shadow of one strength touches only 256 bytes.
type Table [Size]Lookup

// Kind names one of NetPanzer's eight tables.
type Kind uint8

// The tables. A mix is named for its percentages of screen and sprite, and leaves the screen alone where the sprite is
// [Transparent]. The other four take the sprite's index, not its colour, as an amount.
const (
	Mix2080       Kind = iota // 80 % sprite
	Mix4060                   // 60 % sprite
	Mix6040                   // 40 % sprite
	Mix8020                   // 20 % sprite
	Brighten                  // adds the index to each channel
	DarkenALot                // index 255 leaves 50 %
	DarkenALittle             // index 255 leaves 85 %
	LightDark                 // index 0 is black, 128 unchanged and 255 white
)

// Kinds is the number of tables: `for kind := range Kinds` visits each.
const Kinds Kind = 8

// String returns the name of the table's file without ".tbl", such as "2080" or "DarkenALot".
func (k Kind) String() string {
	if k >= Kinds {
		return fmt.Sprintf("Kind(%d)", k)
	}
	return [Kinds]string{"2080", "4060", "6040", "8020", "Brighten", "DarkenALot", "DarkenALittle", "LightDark"}[k]
}

// Table generates a table for p, bit for bit as NetPanzer 0.8.7 does. It panics if kind is not below [Kinds].
func (p *Palette) Table(kind Kind) *Table {
	channel, matcher, table := kind.formula(), newMatcher(p), new(Table)
	for sprite, over := range p {
		for screen, under := range p {
			table[sprite][screen] = matcher.nearest(RGB{
				uint8(channel(int(under.R), int(over.R), sprite)),
				uint8(channel(int(under.G), int(over.G), sprite)),
				uint8(channel(int(under.B), int(over.B), sprite)),
			})
		}
	}
	if kind <= Mix8020 {
		for screen := range p {
			table[Transparent][screen] = Index(screen)
		}
	}
	return table
}

// A formula gives one channel of a table's entry from that channel of both colours, and from the sprite's index.
type formula func(screen, sprite, amount int) int

func (k Kind) formula() formula {
	return [Kinds]formula{mix(20), mix(40), mix(60), mix(80), brighten, darkenALot, darkenALittle, lightDark}[k]
}

func mix(screenPercent int) formula {
	return func(screen, sprite, _ int) int { return (screenPercent*screen + (100-screenPercent)*sprite) / 100 }
}

func brighten(screen, _, amount int) int { return min(screen+amount, 0xff) }

// darkenALot rounds every step to float32, as NetPanzer does: exact arithmetic would change some entries.
func darkenALot(screen, _, amount int) int {
	light := float32(0xff-amount) / 0xff
	factor := float32(float32(light*0.5)+1) - 0.5
	return int(float32(factor * float32(screen)))
}

func darkenALittle(screen, _, amount int) int { return screen * (25500 - 15*amount) / 25500 }

func lightDark(screen, _, amount int) int {
	if amount <= 128 {
		return screen * amount / 128
	}
	return screen + (0xff-screen)*(amount-128)/127
}
