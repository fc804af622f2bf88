package hud

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/controls"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// hand is a Commander that keeps what it is told.
type hand struct {
	selection []unit.ID
	types     []unit.Type
	stops     int
	aim       controls.Aim
	looked    []terrain.Pixel
}

func (h *hand) Selection() []unit.ID              { return h.selection }
func (h *hand) SelectType(kind unit.Type, _ bool) { h.types = append(h.types, kind) }
func (h *hand) Stop()                             { h.stops++ }
func (h *hand) Aim() controls.Aim                 { return h.aim }
func (h *hand) ToggleAim(aim controls.Aim)        { h.aim = aim }
func (h *hand) LookAt(place terrain.Pixel)        { h.looked = append(h.looked, place) }

// command gives the player twelve worn tanks, of each type in turn, and a hand to command them with.
func (r *rig) command() *hand {
	for id := range unit.ID(12) {
		kind := unit.Type(id % 10)
		profile := &r.world.Profiles[kind]
		r.world.Units = append(r.world.Units, world.Unit{
			ID: id, Type: kind, HitPoints: 50, MaxHitPoints: profile.HitPoints, Gun: rules.GunOf(profile), Speed: rules.SpeedOf(profile),
		})
	}
	commander := new(hand)
	r.SetCommander(commander)
	return commander
}

func (r *rig) inTeams(teams ...rules.Team) {
	r.world.Alliances = rules.Alliances{}
	for id, team := range teams {
		r.world.Players[id].Plan.Team, r.world.Players[id].Color = team, rules.Color(id+1)
	}
}

// newsAfter lets game time pass, and returns the messages that it brings.
func (r *rig) newsAfter(span unit.Tick) (news []string) {
	r.ClearMessages()
	for range span / unit.Second {
		r.world.Tick += unit.Second
		r.Update(r.world, 0)
	}
	for _, line := range r.messages.lines {
		news = append(news, line.text)
	}
	return news
}

func TestThePanelShowsTheSelectionAndPassesClicksOn(t *testing.T) {
	r := newRig(t)
	commander, panel := r.command(), r.panel
	r.frame(0)
	assert.Len(t, panel.selection.squads, 10, "the army, while nothing is selected")

	commander.selection, r.world.Units[1].Gun.Damage = []unit.ID{1, 4, 11}, 999
	r.frame(0)
	require.Len(t, panel.selection.squads, 2)
	first := panel.selection.squads[0]
	assert.Equal(t, []int{2, 100, 300, 999}, []int{first.units, first.health, first.fullHealth, first.profile.Damage})

	click := func(area image.Rectangle) { r.Click(uitest.Middle(area.Add(panel.deck.Bounds.Min))) }
	click(panel.selection.cell(1).Add(panel.selection.cameos.Rect.Min))
	click(panel.buttons[0].Rect)
	click(panel.buttons[1].Rect)
	assert.Equal(t, &hand{selection: commander.selection, types: []unit.Type{4}, stops: 1, aim: controls.AimAttackMove}, commander)

	ledger := panel.ledger
	r.Click(uitest.Middle(ledger.row(ledgerPitch, 0).Add(ledger.canvas.Rect.Min).Add(ledger.view.Bounds.Min)))
	assert.Equal(t, []terrain.Pixel{r.world.Outposts[0].Location.Centre()}, commander.looked)
	assert.True(t, r.production.view.Visible())
	assert.False(t, r.production.view.Bounds.Overlaps(panel.deck.Bounds))

	middle := uitest.Middle(panel.deck.Bounds)
	assert.False(t, r.LetsEdgeScroll(middle))
	assert.True(t, r.LetsEdgeScroll(image.Pt(middle.X, 539)))
	r.Press(input.KeyEsc, r.settings.Keys.Panel)
	r.frame(0)
	assert.False(t, r.Covers(middle))
	assert.False(t, r.settings.Interface.ShowPanel)
}

func TestNoViewHidesAnotherInTheLargestGame(t *testing.T) {
	for _, size := range []image.Point{{800, 540}, {800, 600}, {960, 540}, {1919, 1079}} {
		r := newRig(t)
		r.command()
		r.buffer, r.settings.Interface.Hints = gfx.NewScreen(size.X, size.Y), true
		r.world.Players = slices.Repeat(r.world.Players[:1], rules.MostPlayers)
		r.world.Outposts = slices.Repeat(r.world.Outposts[:1], 30)
		for range messagesShown {
			r.Print("A message that is long enough to reach below the ranking, were it there.")
		}
		r.Press(input.KeyTab, input.KeyEnter)
		r.frame(0)
		r.frame(0)
		areas := []image.Rectangle{r.messages.lines[len(r.messages.lines)-1].area}
		for _, view := range []*ui.View{r.panel.deck, r.panel.ledger.view, r.minimap, r.ranking.view, r.chat.view, r.hints.view} {
			require.True(t, view.Visible(), view.Name)
			areas = append(areas, view.Bounds)
		}
		for i, area := range areas {
			assert.True(t, !area.Empty() && area.In(r.buffer.Bounds()), "%v on %v", area, size)
			assert.False(t, slices.ContainsFunc(areas[:i], area.Overlaps), "%v among %v", area, areas)
		}
	}
}

func TestMessagesLeadToTheirPlaces(t *testing.T) {
	r := newRig(t)
	commander, older, newer := r.command(), terrain.Pixel{X: 1}, terrain.Pixel{X: 2}
	r.Announce(world.Event{Kind: world.Captured, Player: 2, At: older})
	r.Print("no place")
	r.Announce(world.Event{Kind: world.Marked, Player: 2, At: newer})
	r.frame(0)
	r.Press("J", "J", "J")
	r.Click(uitest.Middle(r.messages.lines[0].area))
	r.Click(uitest.Middle(r.messages.lines[1].area))
	r.frame(time.Hour)
	r.Press("J")
	assert.Equal(t, []terrain.Pixel{newer, older, newer, older, newer}, commander.looked)
}

func TestAnIdleFactoryAndTheUnitLimitAreToldOnce(t *testing.T) {
	r := newRig(t)
	r.world.Rules.OutpostsToWin = 9
	assert.Empty(t, r.newsAfter(10*unit.Second))
	assert.Equal(t, []string{"The factory of North Base is idle."}, r.newsAfter(5*unit.Minute))

	r.world.Outposts[0].Producing, r.me().Units = true, 36
	limit := []string{"Unit limit reached: you cannot have more than 36 tanks."}
	assert.Equal(t, limit, r.newsAfter(2*unit.Second))
	r.me().Units--
	assert.Empty(t, r.newsAfter(unit.Second))
	r.me().Units++
	assert.Empty(t, r.newsAfter(10*unit.Second), "not with every tank that is replaced")
	assert.Equal(t, limit, r.newsAfter(5*unit.Minute))
}

func TestARivalTeamAboutToWinIsToldOnce(t *testing.T) {
	// The rivals have 2 outposts and 300 frags between them, after 12:34.
	for _, c := range []struct {
		terms rules.Terms
		want  []string
	}{
		{rules.Terms{OutpostsToWin: 4}, nil},
		{rules.Terms{OutpostsToWin: 3}, []string{"Team 2 is about to win: 2 of 3 outposts."}},
		{rules.Terms{Type: rules.FragLimit, FragLimit: 340}, nil},
		{rules.Terms{Type: rules.FragLimit, FragLimit: 330}, []string{"Team 2 is about to win: 300 of 330 frags."}},
		{rules.Terms{Type: rules.ObjectiveAndFrags, OutpostsToWin: 3, FragLimit: 900}, nil},
		{rules.Terms{Type: rules.ObjectiveAndFrags, OutpostsToWin: 3, FragLimit: 310}, []string{"Team 2 is about to win: 2 of 3 outposts."}},
		{rules.Terms{Type: rules.TimeLimit, TimeLimit: 14}, nil},
		{rules.Terms{OutpostsToWin: 4, ObjectiveTime: 14}, nil},
		{rules.Terms{OutpostsToWin: 4, ObjectiveTime: 13}, []string{"Team 2 is about to win: in the lead, in the last minute."}},
		{rules.Terms{Type: rules.FragsOrTime, FragLimit: 900, TimeLimit: 13}, []string{"Team 2 is about to win: in the lead, in the last minute."}},
	} {
		r := newRig(t)
		r.inTeams(1, 2, 2)
		r.world.Rules, r.world.Outposts[0].Producing, r.watch = c.terms, true, newWatch()
		assert.Equal(t, c.want, r.newsAfter(3*unit.Minute), "%+v", c.terms)
	}
}

func TestTheBarCountsDownAnObjectiveRoundThatHasALimit(t *testing.T) {
	for minutes, want := range map[int]string{0: "time 12:34", 15: "time left 2:26", 12: "time left 0:00"} {
		r := newRig(t)
		r.world.Rules.ObjectiveTime = minutes
		r.frame(0)
		item := r.infoBar.items[timeItem]
		assert.Equal(t, want, item.Name+" "+string(item.Value))
	}
}

func TestTeamsCountTogether(t *testing.T) {
	r := newRig(t)
	r.inTeams(1, 2, 1)
	r.Press(input.KeyTab)
	r.frame(0)
	assert.Equal(t, "2/2", string(r.infoBar.items[outpostsItem].Value))
	assert.Equal(t, []tableRow{{2, true}, {2, false}, {0, false}, {1, true}, {1, false}}, r.ranking.table.rows)
	assert.False(t, r.ranking.table.mayAlly(1))
}

func TestGivingUpTakesTwoClicks(t *testing.T) {
	for text, want := range map[string]rules.Disown{"This outpost": {}, "All outposts": {All: true}} {
		r := newRig(t)
		r.world.Rules.GivingUp = true
		r.OpenProduction(0, image.Pt(400, 100))
		button := uitest.Middle(uitest.Find(t, r.production.view, text))
		r.Click(button)
		assert.Empty(t, r.sent())
		r.Click(button)
		assert.Equal(t, []wire.Message{&wire.Disown{Disown: want}}, r.sent())
	}
}

func TestAStyleIsPickedBeforeTheFlagAndRemembered(t *testing.T) {
	r := newRig(t)
	r.config.Data = gametest.Builtin(t)
	r.world.UnitStyles, r.me().Status = []string{"original", "unheard", "tiger"}, wire.ChoosingFlag
	r.frame(0)
	uitest.CheckLayout(t, r.flags.view, r.buffer.Size())
	components := r.flags.view.Components()
	tiger := slices.IndexFunc(components, func(c ui.Component) bool { label, is := c.(*ui.Label); return is && label.Text == "tiger" })
	r.Click(uitest.Middle(components[tiger-1].Area().Add(r.flags.view.Bounds.Min)))
	r.Press(input.KeyEsc)
	assert.Contains(t, r.sent(), &wire.StyleUpdate{Style: 2})
	assert.Equal(t, "tiger", r.settings.Player.Style)

	r.Press(r.settings.Keys.Style, input.KeyTab, input.KeyEnter)
	r.frame(0)
	uitest.CheckLayout(t, r.stylePicker, r.buffer.Size())
	assert.Equal(t, "original", r.settings.Player.Style)
	assert.Empty(t, r.sent(), "it is too late for this game")
}
