package hud

import (
	"fmt"
	"image"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// rig is a HUD over a made-up world, in which the player is Fox and owns North Base.
type rig struct {
	*HUD
	uitest.User
	tb       testing.TB
	conn     outbox
	field    flatField
	log      strings.Builder
	commands []string
	buffer   *gfx.Surface
}

// outbox is a connection that keeps what is sent.
type outbox struct {
	wire.Conn
	sent []wire.Message
}

func (o *outbox) Send(message wire.Message) { o.sent = append(o.sent, message) }

type flatField struct{ events []input.MouseEvent }

func (*flatField) DrawMinimap(dst *gfx.Surface)          { dst.Fill(uitest.Theme().Colors.DarkGreen) }
func (f *flatField) MinimapMouse(event input.MouseEvent) { f.events = append(f.events, event) }
func (*flatField) ToScreen(at terrain.Pixel) image.Point { return image.Point(at) }

func lettered(width, height int, text string) *gfx.Surface {
	theme, picture := uitest.Theme(), gfx.NewSurface(width, height)
	picture.Fill(theme.Colors.Blue)
	theme.Font.DrawCentered(picture, picture.Bounds(), text, theme.Colors.White)
	return picture
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	r := &rig{tb: tb, buffer: gfx.NewScreen(800, 540)}
	r.conn.Conn, _ = wire.Pipe()
	player := client.Join(&r.conn, client.Options{Spectate: true})
	furnish(player.World)
	chosen := settings.Defaults()
	chosen.Interface.Hints = false
	r.HUD = New(Config{
		Theme: uitest.Theme(), Config: &settings.Config{Settings: chosen}, Log: slog.New(slog.NewTextHandler(&r.log, nil)),
		Field: &r.field, Client: player, Command: func(line string) { r.commands = append(r.commands, line) },
		Data: uitest.Data(tb, map[string]*gfx.Surface{
			"portrait.bmp":       lettered(48, 48, "tank"),
			"pics/flags/one.bmp": lettered(20, 14, "1"), "pics/flags/two.bmp": lettered(20, 14, "2"),
			"pics/default/noAlly.bmp": lettered(20, 14, "--"), "pics/default/allyOther.bmp": lettered(20, 14, "<-"),
		}),
	})
	r.Send = uitest.Dispatch(r.Key, r.Mouse, r.Text)
	r.frame(0)
	r.sent()
	r.ClearMessages() // of rivals who are about to win
	return r
}

func furnish(w *world.World) {
	w.Phase, w.Me, w.Extras, w.Clock = world.Playing, 0, true, 754*unit.Second
	w.Setup = wire.GameSetup{MaxPlayers: 8, MaxUnits: 288, FlagTime: 1}
	w.Rules = rules.Terms{OutpostsToWin: 2, FragLimit: 300, TimeLimit: 30, Zone: rules.PadZone, Alliances: true}
	for i, name := range []string{"Fox", "Büffel with a long name!", "Ox"} {
		w.Players = append(w.Players, world.Player{
			Name: name, Status: wire.Playing, Flag: client.FlagOf(lettered(20, 14, name[:1])), Units: 12,
			Tally: rules.Tally{Kills: 100 * i, Losses: 7, Outposts: 1},
		})
	}
	w.Alliances.Apply(rules.Pact{By: 2, With: 0})
	w.Outposts = []world.Outpost{
		{Outpost: terrain.Outpost{Name: "North Base", Location: terrain.Tile{X: 22, Y: 14}}},
		{Outpost: terrain.Outpost{Name: "South Base"}, Owner: 1},
	}
	for i := range 10 {
		w.Profiles = append(w.Profiles, unit.Profile{
			Name: fmt.Sprint("Panzer-", i), Portrait: "portrait.bmp", HitPoints: 100 + 50*i, Damage: 90 - 5*i, Reload: 25,
			BuildTime: 30 + i, Range: 8 + i, GuardRange: 9, SpeedRate: 20 - i, SpeedFactor: 4,
		})
	}
}

func (r *rig) frame(elapsed time.Duration) *gfx.Surface {
	r.Update(r.config.Client.World, elapsed)
	r.buffer.Fill(r.theme.Colors.Tan)
	r.Draw(r.buffer)
	return r.buffer
}

// sent returns what the server has been sent since the last call.
func (r *rig) sent() []wire.Message {
	r.world.Tick += 2 * unit.Second
	r.config.Client.Flush()
	sent := r.conn.sent
	r.conn.sent = nil
	return sent
}

func (r *rig) lastMessage() string {
	r.tb.Helper()
	require.NotEmpty(r.tb, r.messages.lines)
	return r.messages.lines[len(r.messages.lines)-1].text
}
