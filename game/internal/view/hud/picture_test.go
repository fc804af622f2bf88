package hud

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/pictest"
	"github.com/panzer8/panzer8/game/internal/testkit/uitest"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx/input"
)

func TestViewsLookAsTheyShouldOnTheSmallestScreen(t *testing.T) {
	scenes := map[string]func(r *rig){
		"chat": func(r *rig) {
			r.settings.Interface.Hints = true
			r.SetStatus("paused")
			r.Announce(world.Event{Kind: world.Said, Player: 1, Scope: wire.ToAll, Text: strings.Repeat("Grüße an alle! ", 6)})
			r.Announce(world.Event{Kind: world.Said, Player: 2, Scope: wire.ToAllies, Text: "go north"})
			r.Announce(world.Event{Kind: world.Said, Player: rules.Nobody, Scope: wire.FromServer, Text: "Welcome"})
			r.Press("T")
			r.Type("on my way")
		},
		"ranking": func(r *rig) {
			r.world.Rules.Type = rules.TimeLimit
			r.Press(input.KeyTab, "M", "B")
		},
		"panel": func(r *rig) {
			r.command().selection = []unit.ID{0, 1, 2, 10, 11}
			r.inTeams(1, 2, 1)
			r.world.Outposts[0].Producing, r.world.Tick = true, 20*unit.Second
			r.world.Ping = world.Ping{Known: true, Client: 57 * time.Millisecond, Server: 60 * time.Millisecond}
			r.Announce(world.Event{Kind: world.Captured, Player: 1, Other: 2, Outpost: 1})
			r.Press("F7", input.KeyTab)
		},
		"production": func(r *rig) {
			r.world.Outposts[0].Producing, r.world.Outposts[0].Type, r.world.Rules.GivingUp = true, 6, true
			r.OpenProduction(0, image.Pt(400, 60))
			r.Move(image.Pt(330, 110))
		},
		"result": func(r *rig) { r.world.Phase, r.world.Winner = world.RoundOver, 2 },
	}
	for name, arrange := range scenes {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			arrange(r)
			pictest.Match(t, name, r.frame(0), r.theme.Palette)
			for _, name := range []string{"chat", "production", "flags"} {
				uitest.CheckLayout(t, r.desktop.View(name), r.buffer.Size())
			}
		})
	}
}

func TestMessagesFadeButStayInTheHistory(t *testing.T) {
	r := newRig(t)
	blank := r.frame(messageLife).Clone()
	r.Print("hello")
	const firstLine = ui.InfoBarHeight + messageMargin
	assert.NotEqual(t, blank.Row(firstLine), r.frame(messageLife).Row(firstLine))
	pictest.Equal(t, blank, r.frame(messageLife), r.theme.Palette)

	for range 2 * messagesKept {
		r.Print("again")
	}
	r.Press("H")
	assert.True(t, r.messages.history.Visible())
	assert.Len(t, r.messages.page.Lines, messagesKept)
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	r := newRig(t)
	r.settings.Interface.Hints = true
	r.Announce(world.Event{Kind: world.Said, Player: 1, Scope: wire.ToAll, Text: "hello"})
	r.command().selection = []unit.ID{0, 1}
	r.world.Outposts[0].Producing = true
	r.Press("F7")
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		r.world.Clock += 77
		r.frame(time.Second / 10)
	}))
}
