package menus

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/progress"
	"github.com/panzer8/panzer8/game/internal/shell/saves"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// rig shows the menus, from the main one. Nothing can be launched from them.
type rig struct {
	*shelltest.Rig
	menus *Menus
}

func newRig(tb testing.TB, set *data.Set) *rig {
	tb.Helper()
	r := &rig{Rig: shelltest.New(tb, set)}
	r.menus = New(r.Env, Setup{
		Version: "1.0", Archive: replay.Archive{Folder: r.Files.Replays()}, Saves: saves.Shelf{Folder: r.Files.Saves()}, Progress: progress.NewBook(r.Files),
	})
	r.menus.ShowMain()
	r.Frame()
	return r
}

func TestTheConsoleSavesWhatItSets(t *testing.T) {
	r := newRig(t, uitest.Data(t, nil))
	r.Press(r.Settings.Keys.Console)
	r.Type("player.name Fox")
	r.Press(input.KeyEnter)
	assert.Equal(t, "Fox", r.Restarted().Player.Name)
}

func TestARememberedMapOfOtherDataGivesWay(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Settings.Skirmish.Map = "Two clans"
	assert.Contains(t, r.Data.MapNames(), r.menus.RememberedSkirmish().Map)
}

func TestOptionsApplyAtOnceAndSurviveARestart(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Options", "Tint tanks in team colours", "Scale")
	r.Press(input.KeyDown, input.KeyDown, input.KeyEnter)
	r.StepUp("Scroll rate", 2)
	for _, settings := range []*settings.Settings{r.Settings, r.Restarted()} {
		assert.True(t, settings.Video.TeamTint)
		assert.Equal(t, 2, settings.Video.Scale)
		assert.Equal(t, 1200, settings.Interface.ScrollRate)
	}
}

func TestRebindingKeys(t *testing.T) {
	r := newRig(t, uitest.Data(t, nil))
	r.Use("Options", "Keys", "Stop")
	r.Press("5", "Y")
	r.Use("Minimap")
	r.Press(input.KeyTab)
	r.Use("Chat")
	r.Press(input.KeyBackspace)
	r.Use("Attack-move")
	r.Press(input.KeyEsc)

	want := settings.Defaults().Keys
	want.Stop, want.Minimap, want.Ranking, want.Chat = "Y", input.KeyTab, "M", ""
	assert.Equal(t, want, r.Restarted().Keys)
	help := strings.Join(kit.HelpLines(helpText, &r.Settings.Keys), "\n")
	assert.Regexp(t, `\n  Y +Stop`, help)
	assert.NotContains(t, help, "{")

	r.Use("Default keys")
	assert.Equal(t, settings.Defaults().Keys, r.Restarted().Keys)
}

type closeCounter struct{ closed int }

func (c *closeCounter) Close() error {
	c.closed++
	return nil
}

func TestAbortingALoadEndsTheJobAndClosesWhatItMade(t *testing.T) {
	r, made := newRig(t, uitest.Data(t, nil)), &closeCounter{}
	r.menus.Load("Slow", r.menus.ShowMain, func(ctx context.Context, _ func(string, int)) (Loaded, error) {
		<-ctx.Done()
		return Loaded{Closer: made}, nil
	})
	r.Frame()
	r.Use("Abort")
	assert.IsType(t, &page{}, r.Nodes.Top())
	assert.Equal(t, 1, made.closed)
}

func TestAMissingPictureIsNamedOnce(t *testing.T) {
	r := newRig(t, uitest.Data(t, nil))
	r.Use("Help", "Credits")
	assert.Equal(t, 1, strings.Count(r.Logged.String(), "defaultMB.bmp"), r.Logged.String())
}

// The data holds no art, and the pictures leave out the tabs, so they change only with their own page.
func TestPagesLookAsTheyShould(t *testing.T) {
	for name, arrange := range map[string]func(r *rig){
		"options": func(r *rig) { r.Use("Options", "Blend smoke", "Window size") },
		"credits": func(r *rig) { r.Use("Credits") },
		"disconnected": func(r *rig) {
			r.Use("Credits")
			r.ShowProblem("Disconnected", "the server closed the connection, and gave a reason that takes more than one line")
		},
		"failed": func(r *rig) {
			r.menus.Load("Nowhere", r.menus.ShowMain, func(_ context.Context, report func(string, int)) (Loaded, error) {
				report("Connecting", 10)
				report("Loading the map", 40)
				return Loaded{}, errors.New("maps/Nowhere.npm: the file ends inside its header")
			})
			r.AwaitSaying("Nowhere.npm")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, uitest.Data(t, nil))
			arrange(r)
			r.Send(input.LeaveEvent{})
			pictest.Match(t, "menu-"+name, r.Frame().Sub(image.Rect(paperLeft, paperTop, paperLeft+kit.PaperWidth, 520)), r.Shown)
		})
	}
}

func TestNoPageCutsOrOverlapsItsControls(t *testing.T) {
	for name, open := range map[string]func(testing.TB) *data.Set{"builtin": gametest.Builtin, "netpanzer": gametest.NetPanzer} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, open(t))
			r.menus.Online = true // for the full row of tabs; their pages stay shut
			overGame := r.menus.OverGame(Game{Over: func() bool { return true }})
			pages := []func(){r.menus.showKeys, overGame.ShowOptions, overGame.showKeys, overGame.ShowHelp}
			for _, tab := range menuTabs() {
				if !tab.online() {
					pages = append(pages, func() { tab.show(r.menus) })
				}
			}
			for _, size := range []image.Point{{kit.MinWidth, kit.MinHeight}, {800, 600}, {1920, 1080}} {
				r.Screen = gfx.NewScreen(size.X, size.Y)
				for _, show := range pages {
					show()
					r.Frame()
					uitest.CheckLayout(t, r.View(), size)
				}
			}
		})
	}
}
