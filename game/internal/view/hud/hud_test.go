package hud

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestChatLine(t *testing.T) {
	r := newRig(t)
	r.Press("T")
	r.Type("hold the pad")
	assert.True(t, r.Key(input.KeyEvent{Key: "S", Down: true}), "letters give no orders while typing")
	r.Press(input.KeyEnter)
	assert.Equal(t, []wire.Message{&wire.ChatRequest{Scope: wire.ToAllies, Text: "hold the pad"}}, r.sent())

	r.Press(input.KeyEnter)
	r.Type("never mind")
	r.Press(input.KeyEsc)
	assert.Empty(t, r.sent())
	assert.False(t, r.Key(input.KeyEvent{Key: input.KeyEsc, Down: true}), "with nothing to close, Esc is the game's")

	r.Press(input.KeyEnter, input.KeyUp, input.KeyTab, input.KeyEnter)
	assert.Equal(t, []wire.Message{&wire.ChatRequest{Scope: wire.ToAll, Text: "hold the pad"}}, r.sent())
	r.Press(input.KeyEnter, input.KeyTab, input.KeyTab, input.KeyEnter)
	assert.Equal(t, []string{"/server listmaps"}, r.commands)
}

func TestNews(t *testing.T) {
	r := newRig(t)
	for want, event := range map[string]world.Event{
		"Elk has joined the game.":                            {Kind: world.PlayerAlert, Player: 3, Alert: wire.AlertJoined, Text: "Elk"},
		"Elk has lost the connection.":                        {Kind: world.PlayerAlert, Player: 3, Alert: wire.AlertBroken, Text: "Elk"},
		"You have captured North Base.":                       {Kind: world.Captured, Other: rules.Nobody},
		"You have lost North Base to Ox.":                     {Kind: world.Captured, Player: 2},
		"Ox has captured South Base.":                         {Kind: world.Captured, Player: 2, Other: 1, Outpost: 1},
		"Power-up: more armour.":                              {Kind: world.PowerUpTaken, PowerUp: rules.UnitEffect},
		"Power-up: more speed for all your tanks.":            {Kind: world.PowerUpTaken, PowerUp: rules.ArmyEffect, Effect: rules.EffectSpeed},
		"Power-up: a super tank, better in every way.":        {Kind: world.PowerUpTaken, PowerUp: rules.UnitEffect, Effect: rules.EffectSuper},
		"Ox has set a beacon.":                                {Kind: world.Marked, Player: 2},
		"Ox offers alliance. Accept it in the ranking (Tab).": {Kind: world.AllyOffered, Player: 2},
		"You have withdrawn from alliance with Ox.":           {Kind: world.AllyWithdrawn, Other: 2},
	} {
		r.Announce(event)
		assert.Equal(t, want, r.lastMessage())
	}
	r.ClearMessages()
	r.Announce(world.Event{Kind: world.AllyOffered, Player: 1, Other: 2})
	r.Announce(world.Event{Kind: world.PowerUpTaken, Player: 1})
	r.Announce(world.Event{Kind: world.Marked})
	r.Announce(world.Event{Kind: world.Spawned})
	assert.Empty(t, r.messages.lines, "other people's business, one's own beacon and the first tanks")
	r.Announce(world.Event{Kind: world.Destroyed})
	r.Announce(world.Event{Kind: world.Spawned})
	assert.Contains(t, r.lastMessage(), "fresh set")
}

func TestProduction(t *testing.T) {
	r := newRig(t)
	view := r.production.view
	r.OpenProduction(1, image.Pt(400, 100))
	assert.False(t, view.Visible(), "another player's outpost")

	r.OpenProduction(0, image.Pt(799, 539))
	r.frame(0)
	uitest.CheckLayout(t, view, r.buffer.Size())
	r.Click(uitest.Middle(r.production.buttons[7].Rect.Add(view.Bounds.Min)))
	assert.Equal(t, []wire.Message{&wire.Production{Type: 7, On: true}}, r.sent())
	assert.False(t, view.Visible())

	r.OpenProduction(0, image.Pt(400, 100))
	r.Press(input.KeyTab, input.KeyTab, input.KeyEnter)
	assert.Equal(t, []wire.Message{&wire.Production{Type: 1, On: true}}, r.sent())

	r.world.Outposts[0].Producing, r.world.Outposts[0].Type = true, 1
	r.OpenProduction(0, image.Pt(400, 100))
	r.Click(uitest.Middle(uitest.Find(t, view, "Build")))
	assert.Equal(t, []wire.Message{&wire.Production{Type: 1}}, r.sent())

	r.world.Outposts[0].Owner = 2
	r.frame(0)
	assert.False(t, view.Visible(), "the outpost was lost")
}

func TestAMissingPortraitIsNamedOnceAndStillBuilds(t *testing.T) {
	r := newRig(t)
	r.world.Profiles[0].Portrait = "gone.bmp"
	r.OpenProduction(0, image.Pt(400, 100))
	r.OpenProduction(0, image.Pt(400, 100))
	r.Press(input.KeyTab, input.KeyEnter)
	assert.Len(t, r.sent(), 1)
	assert.Equal(t, 1, strings.Count(r.log.String(), "\n"))
	assert.Contains(t, r.log.String(), "gone.bmp")
}

func TestRankingOffersAllianceAndRemembersItsPlace(t *testing.T) {
	r := newRig(t)
	r.Press(input.KeyTab)
	r.frame(0)
	r.Click(r.ranking.view.Bounds.Min.Add(r.ranking.table.Rect.Min).Add(image.Pt(5, tableRowHeight+5)))
	assert.Equal(t, []wire.Message{&wire.AllyRequest{Pact: rules.Pact{With: 2}}}, r.sent())

	grip := r.ranking.view.Bounds.Min.Add(image.Pt(200, 30))
	r.Send(input.MouseEvent{Action: input.Press, Button: input.ButtonRight, Pos: grip})
	r.Press("3")
	r.Move(image.Pt(330, 170))
	r.Send(input.MouseEvent{Action: input.Release, Button: input.ButtonRight, Pos: image.Pt(330, 170)})
	assert.Equal(t, image.Pt(130, 140), image.Pt(r.settings.Interface.RankX, r.settings.Interface.RankY))
	assert.Equal(t, settings.BackdropBlack, r.settings.Interface.Backdrop)
}

func TestTheLargestGameScrollsInTheRanking(t *testing.T) {
	r := newRig(t)
	r.world.Players = slices.Repeat(r.world.Players[:1], rules.MostPlayers)
	r.Press(input.KeyTab)
	r.frame(0)
	assert.True(t, r.ranking.view.Bounds.In(r.buffer.Bounds()))
	r.Scroll(uitest.Middle(r.ranking.view.Bounds), -99)
	r.frame(0)
	assert.Contains(t, r.ranking.table.rows, tableRow{player: rules.MostPlayers - 1})
}

func TestFlagPicker(t *testing.T) {
	r := newRig(t)
	r.me().Status = wire.ChoosingFlag
	r.frame(0)
	require.True(t, r.flags.view.Visible(), "the server waits for a flag")
	r.Press(input.KeyTab, input.KeyTab, input.KeyEnter)
	chosen := []wire.Message{&wire.FlagUpdate{Flag: client.FlagOf(lettered(20, 14, "2"))}}
	assert.Equal(t, chosen, r.sent())
	assert.Equal(t, "two", r.settings.Player.Flag)

	r.me().Status = wire.Playing
	r.Press("B")
	assert.Equal(t, "You can change your flag again in 0:58.", r.lastMessage())
	r.world.Tick += unit.Minute
	r.Press("B")
	assert.True(t, r.flags.view.Visible())

	again := newRig(t)
	again.settings.Player.Flag, again.me().Status = "two", wire.ChoosingFlag
	again.frame(0)
	assert.False(t, again.flags.view.Visible(), "a remembered flag is not asked for")
	assert.Equal(t, chosen, again.sent())
}

func TestASpectatorPlaysOnlyAfterPickingAFlag(t *testing.T) {
	r := newRig(t)
	r.config.Spectator, r.settings.Player.Flag, r.me().Status = true, "two", wire.ChoosingFlag
	r.frame(0)
	assert.Contains(t, r.lastMessage(), "Press B")
	r.Press("B", input.KeyEsc)
	assert.Empty(t, r.sent())
	r.Press("B", input.KeyTab, input.KeyEnter)
	assert.Len(t, r.sent(), 1)
}

func TestAnObserverSeesTheLeadersFigures(t *testing.T) {
	r := newRig(t)
	r.world.Me, r.world.Rules.Type = rules.Nobody, rules.FragLimit
	r.frame(0)
	assert.Equal(t, "200/300", string(r.infoBar.items[fragsItem].Value))
}

func TestHintsFollowTheNewcomerAndShowOnce(t *testing.T) {
	r := newRig(t)
	shown := func(elapsed time.Duration) string {
		r.frame(elapsed)
		if !r.hints.view.Visible() {
			return ""
		}
		return r.hints.current.name
	}
	r.settings.Interface.Hints, r.me().Outposts = true, 0
	assert.Equal(t, "move", shown(0))
	r.world.Outposts[1].Owner = rules.Nobody
	assert.Equal(t, "capture", shown(time.Minute))
	r.me().Outposts = 1
	assert.Equal(t, "produce", shown(0))
	r.world.Outposts[0].Producing = true
	assert.Equal(t, "goal", shown(0))
	r.me().Outposts = 0
	assert.Empty(t, shown(time.Minute))
	r.Announce(world.Event{Kind: world.Damaged})
	assert.Equal(t, "fight", shown(0))
	r.world.Tick += 5 * unit.Second
	assert.Empty(t, shown(0), "the attack is over")
	assert.Equal(t, []string{"move", "capture", "produce", "goal", "fight"}, r.settings.Interface.HintsSeen)
}

func TestMinimapPassesClicksOnAndMovesByRightDrag(t *testing.T) {
	r := newRig(t)
	r.Click(image.Pt(11, 401))
	assert.Contains(t, r.field.events, input.MouseEvent{Action: input.Press, Button: input.ButtonLeft, Pos: image.Pt(10, 20)})

	r.Drag(input.ButtonRight, image.Pt(11, 401), image.Pt(111, 301))
	assert.Equal(t, ui.Rect(100, 280, minimapSide, minimapSide), r.minimap.Bounds)
	assert.False(t, slices.ContainsFunc(r.field.events, func(e input.MouseEvent) bool { return e.Released(input.ButtonRight) }))
	r.Press("M")
	assert.False(t, r.Covers(image.Pt(111, 301)))
}

func TestCountersShowWhatTheGameAdds(t *testing.T) {
	r := newRig(t)
	r.counters[0].more = func() []Counter { return []Counter{{"Paths", 7}} }
	r.Press("F4", "F5")
	r.frame(0)
	assert.Subset(t, r.counters[0].counters, []Counter{{"Players", 3}, {"Paths", 7}})
	r.Click(uitest.Middle(uitest.Find(t, r.counters[1].view, "Blend smoke")))
	assert.False(t, r.settings.Video.BlendSmoke)
}

// The world changes between Update and Draw here, as it does when a round ends or a replay jumps.
func TestStormOverAChangingWorld(t *testing.T) {
	for _, playback := range []bool{false, true} {
		r, random := newRig(t), rand.New(rand.NewPCG(4, 2))
		w := r.world
		if playback {
			r.config.Client, w.Me = nil, rules.Nobody
		} else {
			r.command()
		}
		for step := range 3000 {
			r.Flail(random, r.buffer.Size())
			r.Update(w, time.Second/20)
			switch random.IntN(40) {
			case 0:
				w.Outposts, w.Profiles, w.Players, w.Units = nil, nil, nil, nil
			case 1, 2:
				w.Outposts, w.Profiles, w.Players = nil, nil, nil
				furnish(w)
			case 3:
				w.Phase = world.Phase(random.IntN(4))
			case 4, 5:
				r.OpenProduction(0, image.Pt(random.IntN(800), random.IntN(540)))
			}
			if step%5 == 0 {
				r.Draw(r.buffer)
			}
		}
		r.Press(slices.Repeat([]input.Key{input.KeyEsc}, 5)...)
		assert.False(t, r.Key(input.KeyEvent{Key: "S", Down: true}), "Esc gives the keyboard back to the game")
	}
}
