package tiled_test

import (
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/panzer8/panzer8/gfx/tiled"
)

func ExampleLoadMap() {
	files := fstest.MapFS{ // or an embed.FS, or os.DirFS
		"art/cave.tsx": {Data: []byte(`
			<tileset name="cave" tilewidth="16" tileheight="16" spacing="1"><image source="cave.png"/></tileset>`)},
		"levels/one.tmx": {Data: []byte(`
			<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
			 <tileset firstgid="1" source="../art/cave.tsx"/>
			 <layer name="far" parallaxx="0.5"><data encoding="csv">1,0,2</data></layer>
			 <objectgroup name="things"><object id="1" name="start" x="8" y="12"><point/></object></objectgroup>
			</map>`)},
	}
	m, err := tiled.LoadMap(files, "levels/one.tmx")
	if err != nil {
		log.Fatal(err)
	}
	far, start := m.Layers[0], m.Layers[1].Objects[0]
	cell := far.At(2, 0)
	fmt.Println(far.Name, "scrolls at", far.ParallaxX)
	fmt.Println(cell.Tileset.Sheet.File, cell.Tileset.Rect(cell.Tile, image.Pt(33, 16)))
	fmt.Println(start.Name, start.Centre)
	// Output:
	// far scrolls at 0.5
	// art/cave.png (17,0)-(33,16)
	// start (8,12)
}
