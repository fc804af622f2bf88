package app

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/lobby"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/shelltest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

// The drop-down lists of a slot, counted from the right.
const startColumn, colorColumn, teamColumn, holderColumn = 1, 2, 3, 4

// slotChoice returns a drop-down list in one of the lobby's rows. An empty slot has only one.
func (r *rig) slotChoice(row, column int) *ui.Choice {
	top := uitest.Find(r.TB, r.View(), "TEAM").Min.Y - r.View().Bounds.Min.Y + (row+1)*20
	choices := slices.DeleteFunc(shelltest.All[*ui.Choice](r.Rig), func(c *ui.Choice) bool { return c.Rect.Min.Y != top })
	return choices[max(len(choices)-column, 0)]
}

// plan picks an option, by its number, in one of the lobby's rows.
func (r *rig) plan(row, column, option int) {
	r.Click(uitest.Middle(r.slotChoice(row, column).Rect).Add(r.View().Bounds.Min))
	r.Press(input.KeyHome)
	r.Press(slices.Repeat([]input.Key{input.KeyDown}, option)...)
	r.Press(input.KeyEnter)
	r.Frame()
	r.Frame()
}

// clickStart clicks a start on the preview of a map.
func (r *rig) clickStart(mapName string, start rules.Start) {
	level, err := r.Data.Level(mapName)
	require.NoError(r.TB, err)
	size, spawn := image.Pt(level.Map.Width, level.Map.Height), level.Spawns[start-1]
	fromMiddle := image.Point(spawn).Sub(size.Div(2)).Mul(lobby.PreviewSide).Div(max(size.X, size.Y))
	canvases := shelltest.All[*ui.Canvas](r.Rig)
	preview := canvases[slices.IndexFunc(canvases, func(c *ui.Canvas) bool { return c.Rect.Dy() == lobby.PreviewSide })]
	r.Click(uitest.Middle(preview.Rect).Add(r.View().Bounds.Min).Add(fromMiddle))
}

func (r *rig) chatLines() (text string) {
	for _, row := range r.list().Rows {
		text += row.Cells[0] + "\n"
	}
	return text
}

func seatsOf(w *world.World) (seats []rules.Seat) {
	for _, player := range w.Players {
		if player.Status.Present() {
			seats = append(seats, rules.Seat{Team: player.Plan.Team, Color: player.Color, Start: player.Plan.Start})
		}
	}
	return seats
}

func TestASkirmishIsPlayedAsPlannedAndRemembered(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	maps := r.Data.MapNames()
	r.Set("skirmish.bots", "easy")
	r.Use("Skirmish")
	r.plan(1, startColumn, 1)
	r.Use("Map")
	r.Press(input.KeyEnd, input.KeyEnter)
	r.Frame()
	assert.Zero(t, r.slotChoice(1, startColumn).Value(), "a start belongs to its map")

	r.plan(3, holderColumn, 4)
	r.plan(0, teamColumn, 2)
	r.plan(3, teamColumn, 2)
	r.plan(1, colorColumn, 4)
	r.plan(0, colorColumn, 4) // in exchange for the first
	r.clickStart(maps[len(maps)-1], 2)
	uitest.CheckLayout(t, r.View(), r.Screen.Size())
	r.Use("Your name")
	r.Type(" Ö")
	r.Use("Play")

	w := r.awaitPlay().Client.World
	assert.Equal(t, maps[len(maps)-1], w.Level.Name)
	assert.Equal(t, "Player Ö", w.Player(w.Me).Name)
	assert.Equal(t, []rules.Seat{{Team: 2, Color: 5, Start: 2}, {Color: 1}, {Team: 2, Color: 4}}, seatsOf(w))
	assert.True(t, w.Alliances.Allied(0, 3))

	saved := r.Restarted().Skirmish
	assert.Equal(t, w.Level.Name, saved.Map)
	assert.Equal(t, []rules.Difficulty{rules.Easy, rules.Hard}, saved.Bots)
	assert.Equal(t, w.Players[3].Plan, saved.Plan()[3])
}

func TestASkirmishMayHaveMoreBotsThanTheUsualSlots(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Set("skirmish.bots", strings.Repeat("easy,", 10))
	r.Press(input.KeyEnter)
	w := r.awaitPlay().Client.World
	assert.Len(t, w.Ranking(nil), 11)
	assert.Equal(t, 36, w.UnitCap())
	assert.Equal(t, settings.Defaults().Game.MaxPlayers, r.Restarted().Game.MaxPlayers)
}

func TestRulesThatTheGameTypeIgnoresAreGreyed(t *testing.T) {
	r := newRig(t, gametest.Builtin(t))
	r.Use("Skirmish")
	for gameType, want := range [][3]bool{{true, false, false}, {false, true, false}, {false, false, true}, {true, true, false}, {false, true, true}} {
		r.Settings.Game.Type = rules.GameType(gameType)
		before := r.Settings.Game
		for _, label := range []string{"Outposts", "Ends after", "Frag limit", "Time limit"} {
			r.StepUp(label, 1)
		}
		now := r.Settings.Game
		assert.Equal(t, want, [3]bool{
			now.OccupationPercent > before.OccupationPercent, now.FragLimit > before.FragLimit, now.TimeLimit > before.TimeLimit,
		}, "game type %d", gameType)
		assert.Equal(t, want[0], now.ObjectiveTime > before.ObjectiveTime, "game type %d", gameType)
		uitest.CheckLayout(t, r.View(), r.Screen.Size())
	}
}

// openLobby hosts a game on a free port, and returns the address that the lobby shows.
func (r *rig) openLobby() string {
	r.Retype("Port", "0")
	r.Use("Open the lobby")
	r.AwaitSaying("Address: ")
	return regexp.MustCompile(`Address: (127\.0\.0\.1:\d+)`).FindStringSubmatch(r.Says())[1]
}

func TestAGuestPicksASeatAndWaitsForTheHost(t *testing.T) {
	host, guest := newOnlineRig(t), newOnlineRig(t)
	await := func(what string, done func() bool) {
		t.Helper()
		host.Await(what, func() bool {
			guest.Nodes.Idle(unit.TickLength)
			return done()
		})
		guest.Frame()
	}
	host.Use("Host")
	guest.Settings.Player.Name = "Ox"
	guest.joinByAddress(host.openLobby())
	await("the guest is in the lobby", func() bool { return strings.Contains(guest.Says(), "Address: ") })
	uitest.CheckLayout(t, guest.View(), guest.Screen.Size())
	assert.False(t, guest.View().Usable(guest.slotChoice(0, teamColumn)), "a guest picks only their own seat")

	guest.Type("ready")
	guest.Press(input.KeyEnter)
	guest.plan(1, teamColumn, 1)
	host.plan(0, teamColumn, 1)
	host.plan(2, holderColumn, 3)
	host.Use("Map")
	host.Press(input.KeyEnd, input.KeyEnter)
	host.Use("Rules", "Game type")
	host.Press(input.KeyDown, input.KeyEnter)
	uitest.CheckLayout(t, host.View(), host.Screen.Size())
	host.Use("Players")
	await("all is told", func() bool {
		return strings.Contains(host.chatLines(), "Ox: ready") && host.slotChoice(1, teamColumn).Value() == 1 &&
			strings.Contains(guest.Says(), "Normal bot") && strings.Contains(guest.Says(), "destroy 300 tanks")
	})

	assert.Equal(t, 1, strings.Count(guest.chatLines(), "Ox has joined"))

	host.Use("Start the game")
	var w *world.World
	await("the guest has tanks", func() bool {
		if screen, playing := guest.Nodes.Current().(*play.Screen); playing {
			w = screen.Session.Client.World
		}
		return w != nil && w.Player(w.Me).Units > 0
	})
	maps := host.Data.MapNames()
	assert.Equal(t, maps[len(maps)-1], w.Level.Name)
	assert.Equal(t, rules.FragLimit, w.Rules.Type)
	assert.Equal(t, []rules.Seat{{Team: 1, Color: 1}, {Team: 1, Color: 2}, {Color: 3}}, seatsOf(w))
}

func TestLeavingALobbyFreesItsPort(t *testing.T) {
	r := newOnlineRig(t)
	r.Use("Host")
	address := r.openLobby()
	r.Nodes.Idle(time.Second)
	r.Press(input.KeyEsc, input.KeyEnter)
	r.Frame()
	r.Retype("Port", address[strings.Index(address, ":")+1:])
	r.Use("Open the lobby")
	r.AwaitSaying("Address: " + address)
}
