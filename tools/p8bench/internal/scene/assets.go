package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/pak"
)

// Assets is what a scene is made from.
type Assets struct {
	*data.Colors
	Level            *terrain.Level
	Units            []unit.Sprites
	Explosion, Smoke *pak.PackedSurface
}

// Load loads the assets. The map is Bad Neuburg, or the first one in a set that lacks it.
func Load(set *data.Set) (assets *Assets, err error) {
	assets = new(Assets)
	if assets.Colors, err = set.GameColors(); err != nil {
		return nil, err
	}
	mapName, names := "Bad Neuburg", set.MapNames()
	if len(names) > 0 && !slices.Contains(names, mapName) {
		mapName = names[0]
	}
	if assets.Level, err = set.Level(mapName); err != nil {
		return nil, err
	}
	for _, name := range []string{"Arch", "Bear", "Bobc", "Drak", "Mant", "Pant", "Spah", "Stin", "Tita", "Wolf"} {
		file := func(layer string) string { return fmt.Sprintf("units/pics/pak/%s%sSD.pak", name, layer) }
		profile := unit.Profile{Name: name, Hull: file("HN"), HullShadow: file("HS"), Turret: file("TN"), TurretShadow: file("TS")}
		sprites, err := profile.LoadSprites(set.Sprite)
		if err != nil {
			return nil, err
		}
		assets.Units = append(assets.Units, sprites)
	}
	var explosionErr, smokeErr error
	assets.Explosion, explosionErr = set.Sprite("pics/particles/explosion/explosion0/pak/explosion0-0005.pak")
	assets.Smoke, smokeErr = set.Sprite("pics/particles/puff/smokeDark/pak/smokeDarkPuff0048.pak")
	return assets, errors.Join(explosionErr, smokeErr)
}
