package settings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestNoTwoActionsShareADefaultKey(t *testing.T) {
	actions := map[string]string{}
	for _, binding := range Defaults().Keys.Bindings() {
		assert.Empty(t, actions[binding.Value()], "shares %s with %s", binding.Value(), binding.Key)
		actions[binding.Value()] = binding.Key
	}
}

func TestALaterActionLeavesTheUserAKeyThatIsInUse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.cfg")
	require.NoError(t, os.WriteFile(path, []byte(`
Keys.Stop = "i"
keys.scroll_left = "A"
keys.chat = "G"
keys.beacon = "G"
`), 0o600))
	config, err := LoadConfig(userdir.Named(path))
	require.NoError(t, err)
	keys := &config.Settings.Keys
	assert.Equal(t, []input.Key{"I", "", "A", "G", "J"}, []input.Key{keys.Stop, keys.Panel, keys.Ally, keys.Beacon, keys.JumpToMessage})

	require.NoError(t, config.Settings.Assign("keys.pause=J"))
	assert.Equal(t, []input.Key{"J", ""}, []input.Key{keys.Pause, keys.JumpToMessage})
}
