package lobby

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/mapgen"
)

// randomMap stands for a generated map in the choice of maps.
const randomMap = "Random map"

func (b *Board) isRandom() bool { return mapgen.IsName(b.Map()) }

// recipe returns that of the chosen map, which is a generated one.
func (b *Board) recipe() mapgen.Recipe {
	recipe, _ := mapgen.ParseName(b.Map()) // the preview says what is wrong with a name
	return recipe.Complete()
}

// startsNeeded returns for how many players a generated map should be.
func (b *Board) startsNeeded() int {
	taken := slices.DeleteFunc(slices.Clone(b.Places()), func(place Place) bool { return !place.Taken() })
	return min(max(len(taken), mapgen.FewestPlayers), mapgen.MostPlayers)
}

// roll chooses a generated map with a new seed, which is short enough to pass on. An empty style is left to chance too.
func (b *Board) roll(players int, style string) {
	b.chooseMap(mapgen.Recipe{Seed: rand.Uint64N(100_000), Players: players, Style: style}.Name())
}

// growRandomMap keeps a start for everybody.
func (b *Board) growRandomMap() {
	if b.Leads() && b.isRandom() && b.recipe().Players < b.startsNeeded() {
		b.chooseMap(mapgen.Recipe{Seed: b.recipe().Seed, Players: b.startsNeeded(), Style: b.recipe().Style}.Name())
	}
}

// addRecipe adds the choices that make a generated map, in a row.
func (b *Board) addRecipe(row image.Rectangle) {
	const gap, playersWidth, buttonWidth = 2, 76, 44
	players := &ui.Choice{
		Rect:     ui.Rect(row.Min.X, row.Min.Y, playersWidth, row.Dy()),
		Value:    func() int { return b.recipe().Players - mapgen.FewestPlayers },
		OnChange: func(index int) { b.roll(max(index+mapgen.FewestPlayers, b.startsNeeded()), b.recipe().Style) },
	}
	for count := mapgen.FewestPlayers; count <= mapgen.MostPlayers; count++ {
		players.Options = append(players.Options, fmt.Sprint("For ", count))
	}
	style := &ui.Choice{
		Rect:     image.Rect(players.Rect.Max.X+gap, row.Min.Y, row.Max.X-buttonWidth-gap, row.Max.Y),
		Value:    func() int { return slices.Index(mapgen.Styles(), b.recipe().Style) },
		OnChange: func(index int) { b.roll(b.recipe().Players, mapgen.Styles()[index]) },
	}
	for _, name := range mapgen.Styles() {
		style.Options = append(style.Options, strings.ToUpper(name[:1])+name[1:])
	}
	b.panel.View.Add(players, style, &ui.Button{
		Rect: image.Rect(row.Max.X-buttonWidth, row.Min.Y, row.Max.X, row.Max.Y), Text: "New",
		OnClick: func() { b.roll(b.recipe().Players, b.recipe().Style) },
	})
}
