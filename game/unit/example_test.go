package unit_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/panzer8/panzer8/game/unit"
)

func ExampleDecodeProfile() {
	rhino, err := unit.DecodeProfile(strings.NewReader(`weapon = "shell" bodysprite = "units/pics/pak/RhinHNSD.pak"`), "Rhino")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rhino.Name, rhino.Weapon, rhino.Hull)
	// Output: Rhino SHELL units/pics/pak/RhinHNSD.pak
}
