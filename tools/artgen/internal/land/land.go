// Package land paints the tileset, and lays out the first four maps.
//
// A blueprint gives one player's share of a map, and a symmetry repeats it. Surveying it sets the soil at every corner
// between tiles and places the scenery. Each tile then has a recipe, and each different recipe is painted once.
// The blueprints' maps are released, so their tiles come first and keep their numbers. The kit's follow.
package land

import (
	"encoding/json"
	"io"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
)

// TilesetFile has NetPanzer's name, by which the game knows a folder to be a whole data set.
const TilesetFile = "summer12mb.tls"

// Add stores the blueprints' maps, the tileset and its kit, and returns the last two for other maps to be drawn with.
func Add(b *bundle.Bundle) (*sketch.Kit, *terrain.Tileset) {
	catalogue, tiler := newCatalogue(), newTiler(b.Palette)
	for _, plan := range blueprints() {
		site := survey(plan, catalogue)
		m := &terrain.Map{
			Comment: "panzer8", Title: plan.name, Description: plan.description, TilesetFile: TilesetFile,
			Width: plan.width, Height: plan.height,
		}
		for _, r := range site.recipes(tiler).cells {
			m.Tiles = append(m.Tiles, tiler.number(r))
		}
		m.PaintThumbnail(&tiler.set)
		b.AddLevel("maps/"+plan.name, &terrain.Level{Map: m, Outposts: site.bases, Spawns: site.spawns()})
	}
	kit := (&kitMaker{catalogue, tiler}).kit()
	b.Add("wads/summer12mb.kit", func(w io.Writer) error { return json.NewEncoder(w).Encode(kit) })
	b.Add("wads/"+TilesetFile, func(w io.Writer) error { return terrain.EncodeTileset(w, &tiler.set) })
	return kit, &tiler.set
}
