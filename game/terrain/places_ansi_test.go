package terrain_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

func TestNoBreakSpacesOfAnANSIFileAreSpaces(t *testing.T) {
	outposts, err := terrain.DecodeOutposts(strings.NewReader("ObjectiveCount:\xA01\xA0\r\nName: M\xA0laga\r\nLocation:\xA0 3\xA04\xA0"))
	require.NoError(t, err)
	assert.Equal(t, []terrain.Outpost{{Name: "M\xA0laga", Location: terrain.Tile{X: 3, Y: 4}}}, outposts)
}
