// Package shelltest runs screens in tests, without a window.
package shelltest

import (
	"image"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/palette"
)

// Rig is a user in front of the smallest screen, with files of their own. It knows no master servers, and serves on the
// loopback interface only.
type Rig struct {
	*kit.Env
	uitest.User
	TB     testing.TB
	Files  userdir.Dir
	Screen *gfx.Surface
	Shown  *palette.Palette // that of the last frame
	Logged strings.Builder
}

// New returns a rig with no screen started.
func New(tb testing.TB, set *data.Set) *Rig {
	tb.Helper()
	r := &Rig{TB: tb, Files: userdir.OnDisk(tb.TempDir()), Screen: gfx.NewScreen(kit.MinWidth, kit.MinHeight)}
	config, err := settings.LoadConfig(r.Files.Config("client.cfg"))
	require.NoError(tb, err)
	require.NoError(tb, config.Settings.Assign("server.masterservers=", "server.bindaddress=127.0.0.1"))
	r.Env, err = kit.NewEnv(kit.Services{
		Data: set, Config: config, Clipboard: &uitest.Clipboard{}, Log: slog.New(slog.NewTextHandler(&r.Logged, nil)),
	})
	require.NoError(tb, err)
	tb.Cleanup(r.Close)
	r.Send = r.Nodes.Handle
	r.Nodes.Resize(r.Screen.Size())
	return r
}

// Frame lets one tick's time pass, and draws.
func (r *Rig) Frame() *gfx.Surface {
	r.Nodes.Idle(unit.TickLength)
	r.Shown = r.Nodes.Draw(r.Screen)
	return r.Screen
}

// Await runs the screens until something has happened that depends on other goroutines.
func (r *Rig) Await(what string, done func() bool) {
	r.TB.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(r.TB, time.Now().Before(deadline), "it never happened that %s", what)
		r.Nodes.Idle(unit.TickLength)
	}
	r.Frame()
}

// View returns the view of the node that takes input, or nil if that is not built on a kit.Panel.
func (r *Rig) View() *ui.View {
	type panel interface {
		Form(area image.Rectangle, labelWidth int) *kit.Form
	}
	if top, isPanel := r.Nodes.Top().(panel); isPanel {
		return top.Form(image.Rectangle{}, 0).View
	}
	return nil
}

// All returns the components of one type in the view that takes input.
func All[T ui.Component](r *Rig) (found []T) {
	if view := r.View(); view != nil {
		for _, component := range view.Components() {
			if wanted, is := component.(T); is {
				found = append(found, wanted)
			}
		}
	}
	return found
}

// Says returns the text of the labels of the view that takes input.
func (r *Rig) Says() string {
	var texts []string
	for _, label := range All[*ui.Label](r) {
		if label.Value != nil {
			texts = append(texts, label.Value())
		} else {
			texts = append(texts, label.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// AwaitSaying waits for a label with some text, and checks the layout around it.
func (r *Rig) AwaitSaying(text string) {
	r.TB.Helper()
	r.Await("the screen says "+text, func() bool { return strings.Contains(r.Says(), text) })
	uitest.CheckLayout(r.TB, r.View(), r.Screen.Size())
}

// Use clicks the controls with the given texts, one after the other.
func (r *Rig) Use(texts ...string) {
	r.TB.Helper()
	for _, text := range texts {
		r.Click(uitest.Middle(uitest.Find(r.TB, r.View(), text)))
		r.Frame()
	}
}

// Retype replaces the text of the field that has a label.
func (r *Rig) Retype(label, text string) {
	r.Use(label)
	r.Press(input.KeyEnd)
	r.PressWith(input.ModCtrl, "X")
	r.Type(text)
}

// StepUp clicks the right arrow of the stepper that has a label.
func (r *Rig) StepUp(label string, times int) {
	for range times {
		r.Click(uitest.Find(r.TB, r.View(), label).Max.Sub(image.Pt(5, 5)))
	}
}

// Restarted returns the settings that the next run would find.
func (r *Rig) Restarted() *settings.Settings {
	r.TB.Helper()
	config, err := settings.LoadConfig(r.Config.File)
	require.NoError(r.TB, err)
	return config.Settings
}
