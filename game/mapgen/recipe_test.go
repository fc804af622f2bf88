package mapgen_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/mapgen"
)

func ExampleParseName() {
	recipe, err := mapgen.ParseName("random:7:lakes:8")
	fmt.Printf("%+v %v\n%s", recipe.Complete(), err, recipe.Name())
	// Output:
	// {Seed:7 Players:8 Style:lakes Width:272 Height:272} <nil>
	// random:7:8:lakes
}

func TestBadNamesSayWhy(t *testing.T) {
	for name, why := range map[string]string{
		"random:":             "want random:SEED",
		"random:-1":           "want random:SEED",
		"7":                   "want random:SEED",
		"random:1:":           "nothing follows a colon",
		"random:1:0":          "must be 2 to 16, not 0",
		"random:1:17":         "must be 2 to 16, not 17",
		"random:1:swamp":      "the styles are plains, lakes, islands, mountains, forest",
		"random:1:0x0":        "each side must be 64 to 800",
		"random:1:801x100":    "each side must be 64 to 800",
		"random:1:100by100":   "such as 256x192",
		"random:1:16:100x100": "as many as 128 x 128",
	} {
		_, err := mapgen.ParseName(name)
		assert.ErrorContains(t, err, why, name)
	}
}

func FuzzParseName(f *testing.F) {
	for _, name := range []string{"random:7", "RANDOM:007:4:Islands", "random:4294967295:256X256:mountains:16", "random:3:f"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		recipe, err := mapgen.ParseName(name)
		if err != nil {
			return
		}
		again, err := mapgen.ParseName(recipe.Name())
		require.NoError(t, err)
		assert.Equal(t, recipe.Complete(), again.Complete())
		assert.True(t, len(recipe.Name()) <= 31 || recipe.Seed >= 1e10, "%s is too long for the protocol", recipe.Name())
	})
}
