package app

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestStormOfInputNeverCrashesOrLosesTheKeyboard(t *testing.T) {
	set := gametest.Builtin(t)
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r, random := newRig(t, set), rand.New(rand.NewPCG(seed, 8))
			r.Config.File = userdir.File{} // thousands of saves would only test the disk
			for _, way := range [][]string{{"Skirmish"}, {"Load"}, {"Options"}, {"Options", "Keys"}, {"Help"}, {"Play a skirmish (Enter)"}} {
				r.Screen = gfx.NewScreen(kit.MinWidth, kit.MinHeight)
				r.Menus.ShowMain()
				r.Frame()
				r.Use(way...)
				r.storm(random, 250)
				r.checkKeyboard()
			}
		})
	}
}

func (r *rig) storm(random *rand.Rand, actions int) {
	for range actions {
		r.finishLoading()
		r.Flail(random, r.Screen.Size())
		switch random.IntN(30) {
		case 0:
			r.Screen = gfx.NewScreen(1+random.IntN(1400), 1+random.IntN(900))
			r.Nodes.Resize(r.Screen.Size())
		case 1:
			r.Send(input.LeaveEvent{})
		case 2, 3, 4, 5, 6:
			r.Frame()
		}
	}
}

// checkKeyboard presses Esc until the question about leaving, or the game's menu, proves that keys still arrive.
func (r *rig) checkKeyboard() {
	r.Settings.Keys = settings.Defaults().Keys
	for range 12 {
		before := r.Nodes.Top()
		r.Press(input.KeyEsc)
		if top := r.Nodes.Top(); top != before && top != r.Nodes.Current() {
			r.Press(input.KeyEsc)
			assert.NotSame(r.TB, top, r.Nodes.Top())
			return
		}
	}
	require.Fail(r.TB, "the keyboard is lost", "on %T", r.Nodes.Top())
}
