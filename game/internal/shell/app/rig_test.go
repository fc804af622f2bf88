package app

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
)

// rig runs all the screens, from the main menu.
type rig struct {
	*shelltest.Rig
	*Navigator
}

// newRig leaves out the pages that use the network.
func newRig(tb testing.TB, set *data.Set) *rig {
	tb.Helper()
	r := &rig{Rig: shelltest.New(tb, set)}
	r.Navigator = newNavigator(r.Env, Options{Files: r.Files, Version: "1.0"})
	r.Menus.ShowMain()
	r.Frame()
	return r
}

// finishLoading waits while a Loading screen is at work, which is when the screens ask to be polled.
func (r *rig) finishLoading() {
	if current := r.Nodes.Current(); current.Needs().Poll > 0 {
		r.Await("loading ends", func() bool { return r.Nodes.Current() != current || current.Needs().Poll == 0 })
	}
}

// awaitPlay returns the session of the game that is being loaded, after its first second.
func (r *rig) awaitPlay() play.Session {
	r.TB.Helper()
	r.finishLoading()
	require.IsType(r.TB, &play.Screen{}, r.Nodes.Current(), r.Logged.String())
	for range unit.Second {
		r.Nodes.Idle(unit.TickLength)
	}
	return r.Nodes.Current().(*play.Screen).Session
}

// list returns the one list of the page.
func (r *rig) list() *ui.List { return shelltest.All[*ui.List](r.Rig)[0] }
