package screens

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestStormOfInputNeverCrashesOrLosesTheKeyboard(t *testing.T) {
	set := gametest.Builtin(t)
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r, random := newMenuRig(t, set), rand.New(rand.NewPCG(seed, 8))
			r.Config.File = userdir.File{} // thousands of saves would only test the disk
			for _, begin := range []func(){r.showSkirmish, r.ShowOptionsPage, r.showKeysPage, r.showHelpPage, r.startSkirmish} {
				begin()
				r.storm(random, 250)
				r.checkKeyboard()
			}
		})
	}
}

func (r *menuRig) storm(random *rand.Rand, actions int) {
	for range actions {
		r.finishLoading()
		r.Flail(random, r.screen.Size())
		switch random.IntN(30) {
		case 0:
			r.screen = gfx.NewScreen(1+random.IntN(1400), 1+random.IntN(900))
			r.Nodes.Resize(r.screen.Size())
		case 1:
			r.Send(input.LeaveEvent{})
		case 2, 3, 4, 5, 6:
			r.frame()
		}
	}
}

// checkKeyboard presses Esc until the question about leaving, or the game's menu, proves that keys still arrive.
func (r *menuRig) checkKeyboard() {
	r.Settings.Keys = settings.Defaults().Keys
	for range 12 {
		before := r.Nodes.Top()
		r.Press(input.KeyEsc)
		if top := r.Nodes.Top(); top != before && top != r.Nodes.Current() {
			r.Press(input.KeyEsc)
			assert.NotSame(r.tb, top, r.Nodes.Top())
			return
		}
	}
	require.Fail(r.tb, "the keyboard is lost", "on %T", r.Nodes.Top())
}
