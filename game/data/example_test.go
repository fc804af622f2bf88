package data_test

import (
	"fmt"
	"log"

	"github.com/panzer8/panzer8/game/data"
)

func ExampleOpen() {
	set, err := data.Open(data.Options{Paths: []string{"builtin"}, Bare: true})
	if err != nil {
		log.Fatal(err)
	}
	defer set.Close()
	fmt.Println(set.Base(), set.MapStyles()[0], set.UnitStyles()[0])
	// Output: builtin SummerDay original
}
