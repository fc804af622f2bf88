package builtin_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/panzer8/panzer8/game/data/builtin"
)

func ExampleOpen() {
	files, err := builtin.Open()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fs.Glob(files, "maps/Twin*.npm"))
	// Output: [maps/Twin Bridges.npm] <nil>
}
