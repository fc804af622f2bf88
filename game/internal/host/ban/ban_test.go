package ban_test

import (
	"net/netip"
	"os"
	"path/filepath"
	"sync"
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

func TestAnUnsavedBanOutlastsTheNextAndIsSavedWithIt(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "later")
	file := userdir.Named(filepath.Join(folder, "bans.txt"))
	list, err := ban.Read(file)
	require.NoError(t, err)
	require.Error(t, list.Add(netip.MustParsePrefix("192.0.2.1/32"), ""))
	require.Error(t, list.Add(netip.MustParsePrefix("192.0.2.2/32"), ""))
	require.NoError(t, list.Reload())
	assert.Len(t, list.Lines(), 2)

	require.NoError(t, os.Mkdir(folder, 0o755))
	require.NoError(t, list.Remove(netip.MustParsePrefix("192.0.2.2/32")))
	list, err = ban.Read(file)
	require.NoError(t, err)
	assert.Equal(t, []string{`192.0.2.1/32 # ""`}, list.Lines())
}

func TestTwoServersInOneFolderLoseNoBans(t *testing.T) {
	file := userdir.OnDisk(t.TempDir()).Bans()
	var servers sync.WaitGroup
	for server := range byte(2) {
		list, err := ban.Read(file)
		require.NoError(t, err)
		servers.Go(func() {
			for n := range byte(20) {
				assert.NoError(t, list.Add(ban.Of(netip.AddrFrom4([4]byte{10, 0, server, n})), ""))
			}
		})
	}
	servers.Wait()
	list, err := ban.Read(file)
	require.NoError(t, err)
	assert.Len(t, list.Lines(), 40)
}

func TestIPv4NetworksInIPv6Form(t *testing.T) {
	for text, want := range map[string]string{"::ffff:127.0.1.9/120": "127.0.1.0/24", "::ffff:0:0/96": "0.0.0.0/0", "::/64": "::/64"} {
		network, err := ban.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, network.String())
	}
}
