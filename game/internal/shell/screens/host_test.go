package screens

import (
	"net"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx/input"
)

// retype replaces the text of the field that has a label.
func (r *menuRig) retype(label, text string) {
	r.use(label)
	r.Press(input.KeyEnd)
	r.PressWith(input.ModCtrl, "X")
	r.Type(text)
}

func TestHostStartsAGameThatOthersCanJoin(t *testing.T) {
	r := newOnlineRig(t)
	maps := r.Data.MapNames()
	r.use("Host")
	uitest.CheckLayout(t, r.view(), r.screen.Size())
	r.use(addToCycle)
	r.Nodes.Current().(*hostPage).first = maps[1]
	r.Nodes.Current().(*hostPage).toggleInCycle()
	uitest.CheckLayout(t, r.view(), r.screen.Size())
	r.retype("Port", "0")
	r.retype("Game password", "sesame")
	r.stepUp("Bots", 3)
	r.use("Play")
	w := r.awaitTanks()
	assert.Equal(t, maps[1], w.Level.Name)
	assert.Equal(t, maps[:2], r.restarted().Game.MapCycle)
	r.awaitRealTime("bots fill three slots", func() bool { return len(w.Ranking(nil)) == 3 })

	address := remote.Address{HostPort: regexp.MustCompile(`listening address=(\S+)`).FindStringSubmatch(r.log.String())[1]}
	joined := make(chan *remote.Game, 1)
	go func() {
		game, err := remote.Join(t.Context(), address, client.Options{Name: "Ox", Password: "sesame", Levels: r.Data.Level}, nil)
		assert.NoError(t, err)
		joined <- game
	}()
	r.awaitRealTime("a guest joins", func() bool { return len(joined) > 0 })
	guest := <-joined
	require.NotNil(t, guest)

	r.Press(r.Settings.Keys.Console)
	r.Type("disconnect")
	r.Press(input.KeyEnter)
	r.frame()
	require.EqualError(t, guest.Run(t.Context(), func() {}), "the server shut down")
}

func TestHostSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	r := newOnlineRig(t)
	r.use("Host")
	refuses := func(label, text, cause string) {
		r.retype(label, text)
		r.use("Play")
		r.awaitSaying(cause)
		r.Press(input.KeyEnter)
		r.frame()
	}
	refuses("Port", "99999", "up to 65535")
	refuses("Port", strconv.Itoa(taken.Addr().(*net.TCPAddr).Port), "in use")
	refuses("Map cycle", "Atlantis", `no map named "Atlantis"`)
}
