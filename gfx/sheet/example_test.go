package sheet_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sheet"
)

func ExampleLoad() {
	art := os.DirFS("testdata") // or an embed.FS
	hero, err := sheet.Load(art, "hero.png", sheet.Grid{Width: 3, Height: 2}, nil)
	if err != nil {
		log.Fatal(err)
	}
	walk := hero.Loop(100*time.Millisecond, 0, 2)

	screen := gfx.NewScreen(6, 2)
	screen.BlitSprite(hero.Frame(1), image.Pt(0, 0))
	screen.BlitSprite(walk.At(150*time.Millisecond).Flipped(gfx.FlipX), image.Pt(3, 0))
	fmt.Printf("%d\n%d\n", screen.Row(0), screen.Row(1))
	// Output:
	// [2 0 0 0 3 3]
	// [2 2 0 3 3 3]
}

func ExampleLoadAseprite() {
	hero, err := sheet.LoadAseprite(os.DirFS("testdata"), "hero.json", nil)
	if err != nil {
		log.Fatal(err)
	}
	jump, err := hero.Tag("jump")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(jump.Length(), jump.At(time.Second) == hero.Frame(2), jump.Done(time.Second))

	_, err = hero.Tag("swim")
	fmt.Println(err)
	// Output:
	// 300ms true true
	// hero.json has no tag "swim", only ["" "jump" "run"]
}
