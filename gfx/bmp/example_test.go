package bmp_test

import (
	"bytes"
	"fmt"
	"image"
	"log"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/palette"
)

// A surface is saved with its palette, and comes back with the same indices.
func Example() {
	surface := gfx.NewSurface(3, 2)
	surface.Set(1, 0, 7)

	var file bytes.Buffer
	if err := bmp.Encode(&file, surface.Paletted(&palette.Palette{7: {R: 255}})); err != nil {
		log.Fatal(err)
	}

	picture, err := bmp.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	if indexed, ok := picture.(*image.Paletted); ok {
		fmt.Println(gfx.FromPaletted(indexed).At(1, 0), palette.FromColors(indexed.Palette)[7])
	}
	// Output: 7 {255 0 0}
}
