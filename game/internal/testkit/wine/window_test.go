//go:build linux

package wine

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
)

func TestADoubleClickPlaysASkirmishAndSavesIt(t *testing.T) {
	r := newRig(t)
	game := r.doubleClick(offline("--map=Amber Fields", "--bots=easy")...)
	id := r.AwaitWindow("^panzer8$")
	r.awaitScreen("skirmish", showsGrass)
	assert.Equal(t, []string{id}, strings.Fields(r.Xdotool("search", "--onlyvisible", "--name", ".")), "no console")

	r.Key("F6")
	saved := r.awaitUserFile("saves/Quick save*")
	r.Key("alt+F4")
	r.succeed(game)
	r.awaitUserFile("saves/Autosave*")
	assert.Contains(t, r.succeed(r.linux("panzer8", offline("--load", saved, "--simulate=50")...)), "Amber Fields")

	r.doubleClick(offline("--load", onDriveZ(saved))...)
	r.AwaitWindow("^panzer8$")
	r.awaitScreen("loaded", showsGrass)
}

func TestAStartUpErrorShowsInABox(t *testing.T) {
	r := newRig(t)
	game := r.doubleClick(offline("--map=Atlantis")...)
	r.AwaitWindow("^panzer8$")
	showsBox := func(screen *image.RGBA) bool {
		const moreThanAPointer, lessThanAGame = 10_000, 100_000
		pixels, _ := pictest.Difference(screen, image.NewGray(screen.Bounds()))
		return pixels > moreThanAPointer && pixels < lessThanAGame
	}
	r.awaitScreen("error", showsBox)
	r.Await("the box to be closed", func(screen *image.RGBA) bool {
		r.Key("Return")
		return !showsBox(screen)
	})
	assert.Equal(t, 1, game.Wait())
}

func TestAPlayerOnWindowsJoinsAServerOnLinux(t *testing.T) {
	r := newRig(t)
	server := r.linux("panzer8", offline("-d", "--port=0", "--map=Amber Fields", "--bots=easy")...)
	r.doubleClick(offline("netpanzer://"+addressOf(server)+"/", "--set=player.name=Guest")...)
	r.AwaitWindow("^panzer8$")
	server.AwaitOutput("name=Guest")
	r.awaitScreen("joined", showsGrass)
}
