package app

import (
	"net"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestHostStartsAGameThatOthersCanJoin(t *testing.T) {
	r := newOnlineRig(t)
	maps := r.Data.MapNames()
	r.Use("Host")
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	for _, last := range []string{"List it on the master servers", "Let browsers join, at port 8030"} {
		assert.Less(t, uitest.Find(t, r.View(), last).Max.Y, uitest.Find(t, r.View(), "Open the lobby").Min.Y-5, "it is on the paper")
	}
	r.Use("Add to cycle")
	r.View().Focus(r.list())
	r.Press(input.KeyDown)
	r.Use("Add to cycle")
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	r.Retype("Game password", "sesame")
	r.StepUp("Bots", 3)
	address := remote.Address{HostPort: r.openLobby()}
	r.Use("Start the game")
	w := r.awaitTanks()
	assert.Equal(t, maps[1], w.Level.Name)
	assert.Equal(t, maps[:2], r.Restarted().Game.MapCycle)
	r.Await("bots fill three slots", func() bool { return len(w.Ranking(nil)) == 3 })

	joined := make(chan *remote.Game, 1)
	go func() {
		game, err := remote.Join(t.Context(), address, client.Options{Name: "Ox", Password: "sesame", Levels: r.Data.Level}, nil)
		assert.NoError(t, err)
		joined <- game
	}()
	r.Await("a guest joins", func() bool { return len(joined) > 0 })
	guest := <-joined
	require.NotNil(t, guest)

	r.Press(r.Settings.Keys.Console)
	r.Type("disconnect")
	r.Press(input.KeyEnter)
	r.Frame()
	require.EqualError(t, guest.Run(t.Context(), func() {}), "the server shut down")
}

func TestHostSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	r := newOnlineRig(t)
	r.Use("Host")
	refuses := func(label, text, cause string) {
		r.Retype(label, text)
		r.Use("Open the lobby")
		r.AwaitSaying(cause)
		r.Press(input.KeyEnter)
		r.Frame()
	}
	refuses("Port", "99999", "up to 65535")
	refuses("Port", strconv.Itoa(taken.Addr().(*net.TCPAddr).Port), "in use")
	refuses("Map cycle", "Atlantis", `no map named "Atlantis"`)
}
