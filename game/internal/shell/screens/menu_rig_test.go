package screens

import (
	"image"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// menuRig runs the screens from the main menu, offline, on the smallest screen and with a config file of their own.
type menuRig struct {
	*Env
	uitest.User
	tb     testing.TB
	screen *gfx.Surface
	shown  *palette.Palette
	log    strings.Builder
}

func newMenuRig(tb testing.TB, set *data.Set) *menuRig {
	tb.Helper()
	files := userdir.OnDisk(tb.TempDir())
	config, err := settings.LoadConfig(files.Config("client.cfg"))
	require.NoError(tb, err)
	require.NoError(tb, config.Settings.Assign("server.masterservers=", "server.bindaddress=127.0.0.1"))

	r := &menuRig{tb: tb, screen: gfx.NewScreen(MinWidth, MinHeight)}
	r.Env, err = NewEnv(Services{
		Data: set, Config: config, Files: files, Clipboard: &uitest.Clipboard{}, Log: slog.New(slog.NewTextHandler(&r.log, nil)), Version: "1.0",
	})
	require.NoError(tb, err)
	tb.Cleanup(r.Nodes.Close)
	r.Send = r.Handle
	r.ShowMain()
	r.frame()
	return r
}

func (r *menuRig) frame() *gfx.Surface {
	r.Nodes.Idle(20 * time.Millisecond)
	r.shown = r.Nodes.Draw(r.screen)
	return r.screen
}

func (p *panel) onlyView() *ui.View { return p.view }

// view returns the view of the node that takes input, or nil if that is no panel.
func (r *menuRig) view() *ui.View {
	if top, isPanel := r.Nodes.Top().(interface{ onlyView() *ui.View }); isPanel {
		return top.onlyView()
	}
	return nil
}

// use clicks the controls with the given texts, one after the other.
func (r *menuRig) use(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		r.Click(uitest.Middle(uitest.Find(r.tb, r.view(), text)))
		r.frame()
	}
}

// stepUp clicks the right arrow of the stepper that has a label.
func (r *menuRig) stepUp(label string, times int) {
	for range times {
		r.Click(uitest.Find(r.tb, r.view(), label).Max.Sub(image.Pt(5, 5)))
	}
}

// finishLoading waits for the Loading screen's job, if there is one, and lets it hand over.
func (r *menuRig) finishLoading() {
	if l, isLoading := r.Nodes.Current().(*loading); isLoading {
		<-l.finished
		r.frame()
	}
}

func (r *menuRig) awaitPlay() *play {
	r.tb.Helper()
	r.finishLoading()
	require.IsType(r.tb, &play{}, r.Nodes.Current(), r.log.String())
	for range 50 {
		r.Nodes.Idle(20 * time.Millisecond)
	}
	return r.Nodes.Current().(*play)
}

// restarted returns the settings that the next run would find.
func (r *menuRig) restarted() *settings.Settings {
	r.tb.Helper()
	config, err := settings.LoadConfig(r.Config.File)
	require.NoError(r.tb, err)
	return config.Settings
}
