package replay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

// Users' replays hold these hashes. A map that must change needs a new name.
func TestReleasedBuiltinMapsStayAsReplaysKnowThem(t *testing.T) {
	set := gametest.Builtin(t)
	for name, hash := range map[string]string{
		"Amber Fields": "ee625ba99cf20495db14b969242bc0165a1f4eb49e3157b16454dfa4b1e61447",
		"Heron Lake":   "eb4c780dd0a550adc6c6895aa0f5823c5937626d7ef75a4c3e106132c0295966",
		"Iron Crown":   "24f7937dfb811655c01522ae4687c9b0e67533542a37f39ccf863db1df507060",
		"Twin Bridges": "dd5eb44bbe734eee42c626acc9ec4a05f8d62e780bbea274fc85d0bbd687dbc6",
	} {
		level, err := set.Level(name)
		require.NoError(t, err)
		assert.Equal(t, hash, Identify(level).Hash, name)
	}
}
