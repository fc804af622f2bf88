package terrain_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/panzer8/panzer8/game/terrain"
)

func ExampleDecodeOutposts() {
	outposts, err := terrain.DecodeOutposts(strings.NewReader("ObjectiveCount: 1\nName: Depot\nLocation: 20 34\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outposts[0].Name, outposts[0].Location.X, outposts[0].Location.Y)
	// Output: Depot 20 34
}
