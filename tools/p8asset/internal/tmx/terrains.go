package tmx

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

// wangSets is what Tiled calls terrain sets.
type wangSets struct {
	Sets []wangSet `xml:"wangset"`
}

type wangSet struct {
	Name   string      `xml:"name,attr"`
	Type   string      `xml:"type,attr"`
	Icon   int         `xml:"tile,attr"`
	Colors []wangColor `xml:"wangcolor"`
	Tiles  []wangTile  `xml:"wangtile"`
}

type wangColor struct {
	Name        string `xml:"name,attr"`
	Color       string `xml:"color,attr"`
	Icon        int    `xml:"tile,attr"`
	Probability int    `xml:"probability,attr"`
}

type wangTile struct {
	Tile terrain.TileNumber `xml:"tileid,attr"`
	// ID has a colour, from 1, for each edge and corner, clockwise from the top edge.
	ID string `xml:"wangid,attr"`
}

// AddTerrains gives Tiled's terrain brush the terrains of a kit. They make one set, since only then does the brush put
// the grass between a wood and a shore by itself.
func (t *Tileset) AddTerrains(kit *sketch.Kit, set *terrain.Tileset, colors *palette.Palette) {
	if len(kit.Terrains) == 0 {
		return
	}
	const grass = 1
	w := wangSet{Name: "Terrain", Type: "corner", Icon: -1, Colors: []wangColor{{Name: "grass"}}}
	for _, ground := range kit.Terrains {
		before := len(w.Colors)
		for _, shade := range ground.Shades {
			w.Colors = append(w.Colors, wangColor{Name: shade})
		}
		for _, patch := range ground.Patches {
			var corners [4]int
			for i, shade := range patch.Corners {
				if corners[i] = before + shade; shade == 0 {
					corners[i] = grass
				}
			}
			northWest, northEast, southWest, southEast := corners[0], corners[1], corners[2], corners[3]
			for _, number := range slices.Concat(patch.Tiles, patch.Closed) {
				w.Tiles = append(w.Tiles, wangTile{number, fmt.Sprintf("0,%d,0,%d,0,%d,0,%d", northEast, southEast, southWest, northWest)})
			}
			for _, number := range patch.Closed { // the brush knows them, and never picks them
				t.Tiles[number].Probability = "0"
			}
			if slices.Min(corners[:]) == slices.Max(corners[:]) {
				w.Colors[northWest-1].Icon = int(patch.Tiles[0])
			}
		}
	}
	for i := range w.Colors {
		c := colors[set.Tiles[w.Colors[i].Icon].Average]
		w.Colors[i].Color, w.Colors[i].Probability = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), 1
	}
	t.Terrains = &wangSets{[]wangSet{w}}
}
