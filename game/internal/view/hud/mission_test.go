package hud

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
)

func newMissionRig(tb testing.TB) *rig {
	tb.Helper()
	r := newRig(tb)
	r.world.Mission.Heading = rules.Heading{ID: "bridge", Title: "The Bridge"}
	r.world.Outposts[0].Producing = true
	r.frame(0)
	return r
}

func (r *rig) say(speaker, text string) {
	r.world.Mission.Say(rules.Line{At: r.world.Clock, Speaker: speaker, Text: text})
}

// playOn lets game time pass, a tenth of a second a frame.
func (r *rig) playOn(span time.Duration) {
	for range span / unit.Tenth.Duration() {
		r.world.Tick += unit.Tenth
		r.world.Clock += unit.Tenth
		r.Update(r.world, unit.Tenth.Duration())
	}
	r.frame(0)
}

func (r *rig) onRadio() string {
	if !r.radio.view.Visible() {
		return ""
	}
	return strings.Join(r.radio.text.lines, " ")
}

func (r *rig) clickSteel(view *ui.View, text string) {
	for _, component := range view.Components() {
		if button, is := component.(*orderButton); is && button.Text == text {
			r.Click(uitest.Middle(button.Rect.Add(view.Bounds.Min)))
		}
	}
	r.frame(0)
}

func TestLinesTakeTurnsAndCanBeReadAgain(t *testing.T) {
	r := newMissionRig(t)
	r.say("Major", "First.")
	r.say("Scout", "Second.")
	r.playOn(time.Second)
	assert.Equal(t, "First.", r.onRadio())
	r.frame(time.Minute)
	assert.Equal(t, "First.", r.onRadio(), "in a pause")
	r.playOn(2 * time.Second)
	assert.Equal(t, "Second.", r.onRadio())
	r.playOn(10 * time.Second)
	assert.Empty(t, r.onRadio())

	r.clickSteel(r.objectives.view, "Messages")
	r.clickSteel(r.radio.view, "<")
	r.say("Major", "Third.")
	r.playOn(4 * time.Second)
	assert.Equal(t, "First.", r.onRadio(), "a reader is not interrupted")
	r.playOn(5 * time.Second)
	assert.Equal(t, "Third.", r.onRadio())
	assert.Equal(t, []string{" Major: First.", " Scout: Second.", " Major: Third."}, r.messages.page.Lines)
}

func TestAHintFollowsTheKeysAndOutlastsAJump(t *testing.T) {
	r := newMissionRig(t)
	r.say("Major", "Long ago.")
	r.say("", "Press {keys.stop}.")
	r.world.Clock += unit.Minute
	r.ClearMessages()
	r.frame(0)
	assert.Equal(t, "Press S.", r.onRadio())
	r.settings.Keys.Stop = "K"
	r.frame(0)
	assert.Equal(t, "Press K.", r.onRadio())
	r.say("", "Well done.")
	r.frame(0)
	assert.Equal(t, "Well done.", r.onRadio())
}

func TestWording(t *testing.T) {
	const text = "{Order} it, {click} {mouse: {keys.zoom_in} | two fingers}, {other}"
	chosen := settings.Defaults()
	assert.Equal(t, "Click it, click Z, {other}", Wording{Settings: chosen}.Of(text))
	chosen.Interface.RightClickOrders, chosen.Keys.ZoomIn = true, ""
	assert.Equal(t, "Right click it, click (no key), {other}", Wording{Settings: chosen}.Of(text))
	assert.Equal(t, "Tap it, tap two fingers, {other}", Wording{Settings: chosen, Touch: true}.Of(text))
}

func TestTheLongestOfEverythingFitsTheSmallestScreen(t *testing.T) {
	r := newMissionRig(t)
	r.panel.deck.Show()
	for id := range uint8(12) {
		r.world.Mission.SetTask(rules.Task{ID: id, Text: strings.Repeat("word ", rules.LongestTask/5), Of: 3, State: rules.TaskState(id % 3)})
	}
	r.say("Major", strings.Repeat("mmmm ", rules.LongestSpeech/5))
	r.objectives.update()
	r.radio.update(0)
	r.desktop.Resize(r.buffer.Size())
	screen := r.buffer.Bounds()
	views := []*ui.View{r.objectives.view, r.radio.view, r.minimap, r.panel.deck}
	for i, view := range views {
		require.True(t, view.Visible() && view.Bounds.In(screen), view.Name)
		for _, other := range views[:i] {
			assert.False(t, view.Bounds.Overlaps(other.Bounds), "%s and %s", view.Name, other.Name)
		}
	}
	require.NotEmpty(t, r.objectives.rows)
	assert.Equal(t, 4, len(r.objectives.rows)+r.objectives.unseen, "the open ones are listed or counted")
}

func TestAMissionLimitsProduction(t *testing.T) {
	r := newMissionRig(t)
	var limit rules.BuildLimit
	for kind := range unit.Type(8) {
		limit.Barred.Add(kind)
	}
	r.world.Mission.SetLimit(limit)
	r.OpenProduction(0, image.Pt(400, 100))
	r.frame(0)
	require.Len(t, r.production.buttons, 2)
	r.Click(uitest.Middle(r.production.buttons[1].Rect.Add(r.production.view.Bounds.Min)))
	assert.Contains(t, r.sent(), &wire.Production{Type: 9, On: true})

	limit.Barred.Add(8)
	limit.Barred.Add(9)
	r.world.Mission.SetLimit(limit)
	r.OpenProduction(0, image.Pt(400, 100))
	assert.False(t, r.production.view.Visible())
}

func TestOutpostsGivenAtTheStartAreNoNews(t *testing.T) {
	r := newMissionRig(t)
	for clock, want := range []int{0, 1} {
		r.world.Clock = unit.Tick(clock) * unit.Second
		r.Announce(world.Event{Kind: world.Captured, Player: 2})
		r.frame(0)
		assert.Len(t, r.messages.lines, want)
	}
}
