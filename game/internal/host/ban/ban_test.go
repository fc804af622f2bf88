package ban_test

import (
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/ban"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

func TestBansSurviveARestartBesideNotes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bans.txt")
	require.NoError(t, os.WriteFile(path, []byte("\ufeff# pests\r\n\r\n 192.0.2.9/24 # school\r\n198.51.100.1"), 0o600))
	list, err := ban.Read(userdir.Named(path))
	require.NoError(t, err)
	require.NoError(t, list.Add(ban.Of(netip.MustParseAddr("2001:db8::1")), "Rat\n0.0.0.0/0"))
	require.NoError(t, list.Remove(netip.MustParsePrefix("198.51.100.1/32")))
	require.ErrorContains(t, list.Remove(netip.MustParsePrefix("198.51.100.1/32")), "not in the list")

	list, err = ban.Read(userdir.Named(path))
	require.NoError(t, err)
	for address, banned := range map[string]bool{"::ffff:192.0.2.200": true, "2001:db8::2": true, "198.51.100.1": false} {
		assert.Equal(t, banned, list.Holds(netip.MustParseAddr(address)), address)
	}
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "# pests\n\n 192.0.2.9/24 # school\n2001:db8::/64 # \"Rat\\n0.0.0.0/0\"\n", string(saved))
}

func TestBrokenFileIsNamedByLineAndLeftAlone(t *testing.T) {
	const text = "192.0.2.1\nowl\n"
	path := filepath.Join(t.TempDir(), "bans.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	list, err := ban.Read(userdir.Named(path))
	require.ErrorContains(t, err, `bans.txt: line 2: "owl" is neither`)

	pest := netip.MustParseAddr("192.0.2.2")
	require.Error(t, list.Add(ban.Of(pest), ""))
	assert.True(t, list.Holds(pest))
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, text, string(saved))
}
