// Package land lays out the maps and paints the tileset that they share.
//
// A blueprint gives one player's share of a map, and a symmetry repeats it. Surveying it sets the soil at every corner
// between tiles and places the scenery. Each tile then has a recipe, and each different recipe is painted once.
package land

import (
	"io"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
)

// tilesetFile has NetPanzer's name, by which the game knows a folder to be a whole data set.
const tilesetFile = "summer12mb.tls"

// Add stores the maps and their tileset.
func Add(b *bundle.Bundle) {
	catalogue, tiler := newCatalogue(), newTiler(b.Palette)
	for _, plan := range blueprints() {
		site := survey(plan, catalogue)
		m := &terrain.Map{
			Comment: "panzer8", Title: plan.name, Description: plan.description, TilesetFile: tilesetFile,
			Width: plan.width, Height: plan.height,
		}
		for _, r := range site.recipes(tiler).cells {
			m.Tiles = append(m.Tiles, tiler.number(r))
		}
		m.PaintThumbnail(&tiler.set)

		path := "maps/" + plan.name
		b.Add(path+".npm", func(w io.Writer) error { return terrain.EncodeMap(w, m) })
		b.Add(path+".opt", func(w io.Writer) error { return terrain.EncodeOutposts(w, site.bases) })
		b.Add(path+".spn", func(w io.Writer) error { return terrain.EncodeSpawns(w, site.spawns()) })
	}
	b.Add("wads/"+tilesetFile, func(w io.Writer) error { return terrain.EncodeTileset(w, &tiler.set) })
}
