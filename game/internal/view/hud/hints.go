package hud

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// hint is advice that a newcomer sees once. It shows while its condition holds, but only for a limited time.
type hint struct {
	name string // as kept in the settings
	time time.Duration
	due  func() bool
	text func() string
}

// hints shows one hint at a time at the bottom of the screen.
type hints struct {
	hud      *HUD
	view     *ui.View
	all      []hint // the most urgent first
	current  *hint
	lines    []string
	shownFor time.Duration
	attacked bool
}

const hintWidth, hintMargin = 460, 8

func (h *HUD) newHints() *hints {
	t := &hints{hud: h}
	t.all = t.list()
	t.view = h.desktop.Add(&ui.View{Name: "hint", Framed: true, Ghost: true, Place: func(screen image.Point) image.Rectangle {
		height := len(t.lines)*ui.LineHeight + 2*hintMargin
		return ui.Rect((screen.X-hintWidth)/2, screen.Y-height-hintMargin, hintWidth, height)
	}})
	t.view.Add(&ui.Canvas{Rect: everywhere(), Paint: t.paint})
	return t
}

func (t *hints) list() []hint {
	h := t.hud
	keys := &h.settings.Keys
	return []hint{
		{"capture", 3 * time.Minute, t.hasNoOutpost, func() string {
			return "Drag a box round your tanks, then click the ground to send them there. " +
				"A tank on its helipad captures an outpost: look for white boxes on the minimap."
		}},
		{"produce", 2 * time.Minute, t.buildsNothing, func() string {
			return "A new outpost builds nothing until you tell it to. Click its factory, the large hall, and choose a tank."
		}},
		{"fight", 15 * time.Second, func() bool { return t.attacked }, func() string {
			return fmt.Sprintf("You are under attack: %s takes you there. Select tanks and click an enemy to attack it.", keys.JumpToAttack)
		}},
		{"goal", 15 * time.Second, func() bool { return true }, func() string {
			return fmt.Sprintf("%s %s shows the ranking, and %s all the controls.", goal(h.world.Rules), keys.Ranking, keys.Help)
		}},
	}
}

func goal(terms rules.Terms) string {
	switch terms.Type {
	case rules.FragLimit:
		return fmt.Sprintf("Destroy %d tanks to win.", terms.FragLimit)
	case rules.TimeLimit:
		return fmt.Sprintf("Have the most points after %d minutes to win.", terms.TimeLimit)
	}
	return fmt.Sprintf("Hold %d of the outposts to win.", terms.OutpostsToWin)
}

func (t *hints) hasNoOutpost() bool {
	w := t.hud.world
	return len(w.Outposts) > 0 && w.Rules.Zone != rules.NoZone && t.hud.me().Outposts == 0
}

func (t *hints) buildsNothing() bool {
	w := t.hud.world
	builds := func(o world.Outpost) bool { return o.Owner == w.Me && o.Producing }
	return t.hud.me().Outposts > 0 && !slices.ContainsFunc(w.Outposts, builds)
}

func (t *hints) update(elapsed time.Duration) {
	h := t.hud
	me := h.me()
	if !h.settings.Interface.Hints || h.config.Client == nil || me == nil || me.Status != wire.Playing || h.world.Phase != world.Playing {
		t.current = nil
		t.view.Hide()
		return
	}
	if t.current != nil {
		if t.shownFor += elapsed; t.current.due() && t.shownFor < t.current.time {
			return
		}
		h.save(func(s *settings.Settings) {
			s.Interface.HintsSeen = append(slices.Clone(s.Interface.HintsSeen), t.current.name)
		})
	}
	t.showNext()
}

func (t *hints) showNext() {
	t.current, t.shownFor = nil, 0
	t.view.Hide()
	for i, candidate := range t.all {
		if !slices.Contains(t.hud.settings.Interface.HintsSeen, candidate.name) && candidate.due() {
			t.current, t.lines = &t.all[i], t.hud.theme.Font.Wrap(candidate.text(), hintWidth-2*hintMargin)
			t.view.Show()
			return
		}
	}
}

func (t *hints) paint(dst *gfx.Surface, _ ui.State) {
	theme := t.hud.theme
	for i, line := range t.lines {
		theme.Write(dst, ui.Rect(0, hintMargin+i*ui.LineHeight, hintWidth, ui.LineHeight), line, ui.Center, theme.Accent)
	}
}
