package main

import "github.com/panzer8/panzer8/game/mapgen"

// fitRandomMap gives a generated map a start for each player, if its name leaves their number open and the usual is too few.
func (f *flags) fitRandomMap() {
	recipe, err := mapgen.ParseName(f.Map)
	if err != nil || recipe.Players != 0 || f.Bots == nil {
		return
	}
	players := len(f.Bots.difficulties)
	if f.Simulate == nil {
		players++
	}
	if recipe.Players = min(max(players, recipe.Complete().Players), mapgen.MostPlayers); recipe.Check() == nil {
		f.Map = recipe.Name()
	}
}
