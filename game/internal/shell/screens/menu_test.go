package screens

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestEnterOnTheMainMenuStartsASkirmish(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	assert.Same(t, r.MenuTheme.Palette, r.shown)
	assert.Equal(t, node.Needs{MenuColors: true}, r.Nodes.Needs(), "an idle menu asks for no frames")

	r.Press(input.KeyEnter)
	w := r.awaitPlay().world
	assert.Len(t, w.Ranking(nil), 2)
	assert.Positive(t, w.Player(w.Me).Units, "no question comes before play")
	r.frame()
	assert.Same(t, r.Theme.Palette, r.shown)
	assert.NotEqual(t, r.Theme.Palette, r.MenuTheme.Palette)
}

func TestSkirmishChoicesArePlayedAndRemembered(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.use("Skirmish")
	r.Press(input.KeyEnd)
	r.stepUp("Hard bots", 9)
	r.use("Game type")
	r.Press(input.KeyDown, input.KeyEnter)
	r.use("Your name")
	r.Type(" Ö")
	r.use("Play")

	w, maps := r.awaitPlay().world, r.Data.MapNames()
	assert.Equal(t, maps[len(maps)-1], w.Level.Name)
	assert.Len(t, w.Ranking(nil), 11, "more than game.maxplayers")
	assert.Equal(t, 36, w.UnitCap())
	assert.Equal(t, rules.FragLimit, w.Rules.Type)
	assert.Equal(t, "Player Ö", w.Player(w.Me).Name)

	saved := r.restarted()
	assert.Equal(t, w.Level.Name, saved.Skirmish.Map)
	assert.Len(t, saved.Skirmish.Bots, 10)
	assert.Equal(t, settings.Defaults().Game.MaxPlayers, saved.Game.MaxPlayers)
}

func TestARememberedMapOfOtherDataGivesWay(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.Settings.Skirmish.Map = "Two clans"
	assert.Contains(t, r.Data.MapNames(), r.RememberedSkirmish().Map)
}

func TestOptionsApplyAtOnceAndSurviveARestart(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.use("Options", "Tint tanks in team colours", "Scale")
	r.Press(input.KeyDown, input.KeyDown, input.KeyEnter)
	r.stepUp("Scroll rate", 2)
	for _, settings := range []*settings.Settings{r.Settings, r.restarted()} {
		assert.True(t, settings.Video.TeamTint)
		assert.Equal(t, 2, settings.Video.Scale)
		assert.Equal(t, 1200, settings.Interface.ScrollRate)
	}

	r.use("Data set")
	r.Press(input.KeyEnd, input.KeyEnter)
	assert.Equal(t, "builtin", r.restarted().Data.Set)
	assert.True(t, r.Nodes.Done() && r.WantsOtherData())
}

func TestRebindingKeys(t *testing.T) {
	r := newMenuRig(t, uitest.Data(t, nil))
	r.use("Options", "Keys", "Stop")
	r.Press("5", "X")
	r.use("Minimap")
	r.Press(input.KeyTab)
	r.use("Chat")
	r.Press(input.KeyBackspace)
	r.use("Attack-move")
	r.Press(input.KeyEsc)

	want := settings.Defaults().Keys
	want.Stop, want.Minimap, want.Ranking, want.Chat = "X", input.KeyTab, "M", ""
	assert.Equal(t, want, r.restarted().Keys)
	help := strings.Join(r.helpLines(), "\n")
	assert.Regexp(t, `\n  X +Stop`, help)
	assert.NotContains(t, help, "{")

	r.use("Default keys")
	assert.Equal(t, settings.Defaults().Keys, r.restarted().Keys)
}

func TestResignAndExitAskFirst(t *testing.T) {
	r := newMenuRig(t, gametest.Builtin(t))
	r.Press(input.KeyEnter)
	game := r.awaitPlay()
	r.Press(input.KeyEsc)
	r.use("Exit", "Cancel", "Resign")
	r.Press(input.KeyEsc, input.KeyEsc)
	assert.Same(t, game, r.Nodes.Top())

	r.Press(input.KeyEsc)
	r.use("Resign", "Resign")
	require.IsType(t, &menu{}, r.Nodes.Top())
	r.Press(input.KeyEsc)
	assert.False(t, r.Nodes.Done())
	r.Press(input.KeyEnter)
	assert.True(t, r.Nodes.Done())
}

type closeCounter struct{ closed int }

func (c *closeCounter) Close() error {
	c.closed++
	return nil
}

func TestAbortingALoadEndsTheJobAndClosesWhatItMade(t *testing.T) {
	r, made := newMenuRig(t, uitest.Data(t, nil)), &closeCounter{}
	r.load("Slow", r.ShowMain, func(ctx context.Context, _ func(string, int)) (loaded, error) {
		<-ctx.Done()
		return loaded{closer: made}, nil
	})
	r.frame()
	r.use("Abort")
	assert.IsType(t, &menu{}, r.Nodes.Top())
	assert.Equal(t, 1, made.closed)
}

func TestAMissingPictureIsNamedOnce(t *testing.T) {
	r := newMenuRig(t, uitest.Data(t, nil))
	r.use("Help", "Credits")
	assert.Equal(t, 1, strings.Count(r.log.String(), "defaultMB.bmp"), r.log.String())
}

// The data holds no art, and the pictures leave out the tabs, so they change only with their own page.
func TestPagesLookAsTheyShould(t *testing.T) {
	for name, arrange := range map[string]func(r *menuRig){
		"options": func(r *menuRig) { r.use("Options", "Blend smoke", "Window size") },
		"credits": func(r *menuRig) { r.use("Credits") },
		"disconnected": func(r *menuRig) {
			r.use("Credits")
			r.ShowDisconnected("the server closed the connection, and gave a reason that takes more than one line")
		},
		"failed": func(r *menuRig) {
			r.load("Nowhere", r.ShowMain, func(_ context.Context, report func(string, int)) (loaded, error) {
				report("Connecting", 10)
				report("Loading the map", 40)
				return loaded{}, errors.New("maps/Nowhere.npm: the file ends inside its header")
			})
			r.finishLoading()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newMenuRig(t, uitest.Data(t, nil))
			arrange(r)
			r.Send(input.LeaveEvent{})
			pictest.Match(t, "menu-"+name, r.frame().Sub(image.Rect(paperLeft, paperTop, paperLeft+paperWidth, 520)), r.shown)
		})
	}
}

func TestNoPageCutsOrOverlapsItsControls(t *testing.T) {
	for name, open := range map[string]func(testing.TB) *data.Set{"builtin": gametest.Builtin, "netpanzer": gametest.NetPanzer} {
		t.Run(name, func(t *testing.T) {
			r := newMenuRig(t, open(t))
			r.Online = true // for the full row of tabs; their pages stay shut
			pages := []func(*Env){(*Env).showKeysPage, (*Env).ShowOptions, (*Env).showKeys, (*Env).ShowHelp}
			for _, tab := range menuTabs() {
				if !tab.online() {
					pages = append(pages, tab.show)
				}
			}
			for _, size := range []image.Point{{MinWidth, MinHeight}, {800, 600}, {1920, 1080}} {
				r.screen = gfx.NewScreen(size.X, size.Y)
				for _, show := range pages {
					show(r.Env)
					r.frame()
					uitest.CheckLayout(t, r.view(), size)
				}
			}
		})
	}
}
