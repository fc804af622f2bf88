package tiled_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx/tiled"
)

func TestABadNumberIsToldWithItsLine(t *testing.T) {
	files := fstest.MapFS{"a.tsx": {Data: []byte("\n<tileset tilewidth='8.5' tileheight='8'/>")}}
	_, err := tiled.LoadTileset(files, "a.tsx")
	assert.ErrorContains(t, err, `a.tsx: line 2: "8.5" is not a whole number`)
}
