//go:build linux

package wine

import (
	"net"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/xvfbtest"
)

func (r *rig) hashOf(simulation *xvfbtest.Program) string {
	r.t.Helper()
	hash := regexp.MustCompile(`"state_hash": *"\w+"`).FindString(r.succeed(simulation))
	require.NotEmpty(r.t, hash)
	return hash
}

func TestAMatchAndItsSaveGiveLinuxsHash(t *testing.T) {
	r := newRig(t)
	saved := filepath.Join(t.TempDir(), "Größte Schlacht.save")
	match := func(flags ...string) []string {
		return offline(append(flags, "--bots=hard,easy,normal", "--seed=7")...)
	}
	hash := r.hashOf(r.windows("panzer8.com", match("--simulate=3000", "--save", onDriveZ(saved))...))
	assert.Equal(t, r.hashOf(r.linux("panzer8", match("--simulate=3000")...)), hash)

	later := r.hashOf(r.linux("panzer8", offline("--simulate=4000", "--load", saved)...))
	assert.NotEqual(t, hash, later)
	assert.Equal(t, later, r.hashOf(r.windows("panzer8.com", offline("--simulate=4000", "--load", onDriveZ(saved))...)))
}

// Wine 8 gives Go no UDP socket, so there this server also goes without its status port.
func TestAServerOnWindowsTakesAPlayerFromLinux(t *testing.T) {
	r := newRig(t)
	server := r.windows("panzer8.com", offline("-d", "--port=0")...)
	bot := r.linux("panzer8", offline("-b", addressOf(server))...)
	bot.AwaitOutput("joined")
	server.Signal(os.Interrupt)
	assert.Contains(t, r.succeed(server), "stopped")
	assert.Contains(t, r.succeed(bot), "disconnected")
	r.awaitUserFile("logs/server-*.log")
}

func TestARefusedConnectionIsExplained(t *testing.T) {
	r := newRig(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	bot := r.windows("panzer8.com", offline("-b", listener.Addr().String())...)
	assert.Equal(t, 1, bot.Wait())
	assert.Contains(t, bot.Output(), "no server is running at "+listener.Addr().String())
}

func TestP8assetWritesWhatItDoesOnLinux(t *testing.T) {
	r := newRig(t)
	convert := func(run func(string, ...string) *xvfbtest.Program, program, folder string) {
		for _, args := range [][]string{
			{"export", "units/pics/pak/TitaHNSD.pak", "-o", folder + "/stock"},
			{"unpack", folder + "/stock/units/pics/pak/TitaHNSD.pak", "--sheet", "--png", "-o", folder + "/work"},
			{"pack", folder + "/work/TitaHNSD.def", "-o", folder + "/mod/units/pics/pak/TitaHNSD.pak"},
			{"check", folder + "/mod"},
		} {
			r.succeed(run(program, append([]string{"--data=builtin"}, args...)...))
		}
	}
	onLinux, onWindows := filepath.Join(t.TempDir(), "Tanks für alle"), filepath.Join(t.TempDir(), "Tanks für alle")
	convert(r.linux, "p8asset", onLinux)
	convert(r.windows, "p8asset.exe", onDriveZ(onWindows))
	r.succeed(r.Run("diff", "--recursive", onLinux, onWindows))
}
