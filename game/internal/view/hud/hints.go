package hud

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// hint is advice that a newcomer sees once. It shows while its condition holds, but only for a limited time.
type hint struct {
	name string // as kept in the settings
	time time.Duration
	due  func() bool
	text func() string
}

// hints shows one hint at a time at the bottom of the battlefield.
type hints struct {
	hud      *HUD
	view     *ui.View
	all      []hint // the most urgent first
	current  *hint
	lines    []string
	forRight bool // whether lines speak of a right button that orders
	shownFor time.Duration
	hitAt    unit.Tick // when one of the player's units last was
}

const hintWidth, hintMargin = 448, 8

func (h *HUD) newHints() *hints {
	t := &hints{hud: h, hitAt: world.Never}
	t.all = t.list()
	t.view = h.desktop.Add(&ui.View{Name: "hint", Framed: true, Ghost: true, Place: func(screen image.Point) image.Rectangle {
		return h.aboveDeck(screen, hintWidth, len(t.lines)*ui.LineHeight+2*hintMargin)
	}})
	t.view.Add(&ui.Canvas{Rect: everywhere(), Paint: t.paint})
	return t
}

func (t *hints) list() []hint {
	h := t.hud
	keys := &h.settings.Keys
	return []hint{
		{"fight", 15 * time.Second, func() bool { return h.world.Tick-t.hitAt < 5*unit.Second }, func() string {
			return fmt.Sprintf("You are under attack: %s takes you there. Select tanks and %s an enemy to attack it.", keys.JumpToAttack, t.click())
		}},
		{"move", time.Minute, t.standsStill, func() string {
			return fmt.Sprintf("Drag a box round your tanks, then %s the ground to send them there.", t.click())
		}},
		{"capture", time.Minute, t.hasNoOutpost, func() string {
			zone := "on its helipad"
			if h.world.Rules.Zone == rules.CompoundZone {
				zone = "inside its walls"
			}
			return fmt.Sprintf("A tank %s captures an outpost. Right click a white box on the minimap to send the selection there.", zone)
		}},
		{"produce", 2 * time.Minute, t.buildsNothing, func() string {
			return "A new outpost builds nothing until you tell it to. Click its factory, the large hall, and choose a tank."
		}},
		{"goal", 15 * time.Second, func() bool { return true }, func() string {
			return fmt.Sprintf("%s %s shows the ranking, and %s all the controls.", goal(h.world.Rules), keys.Ranking, keys.Help)
		}},
	}
}

// click names the click that gives orders.
func (t *hints) click() string {
	if t.hud.settings.Interface.RightClickOrders {
		return "right click"
	}
	return "click"
}

func goal(terms rules.Terms) string {
	switch terms.Type {
	case rules.FragLimit:
		return fmt.Sprintf("Destroy %d tanks to win.", terms.FragLimit)
	case rules.TimeLimit:
		return fmt.Sprintf("Have the most points after %d minutes to win.", terms.TimeLimit)
	case rules.ObjectiveAndFrags:
		return fmt.Sprintf("Hold %d of the outposts and destroy %d tanks to win.", terms.OutpostsToWin, terms.FragLimit)
	case rules.FragsOrTime:
		return fmt.Sprintf("Destroy %d tanks, or have the most points after %d minutes, to win.", terms.FragLimit, terms.TimeLimit)
	}
	if terms.ObjectiveTime > 0 {
		return fmt.Sprintf("Hold %d of the outposts, or the most after %d minutes, to win.", terms.OutpostsToWin, terms.ObjectiveTime)
	}
	return fmt.Sprintf("Hold %d of the outposts to win.", terms.OutpostsToWin)
}

// standsStill reports whether none of the player's units has been sent anywhere.
func (t *hints) standsStill() bool {
	w, client := t.hud.world, t.hud.config.Client
	for i := range w.Units {
		if u := &w.Units[i]; u.Owner == w.Me && len(client.Waypoints(u.ID)) > 0 {
			return false
		}
	}
	return t.hud.me().Outposts == 0
}

func (t *hints) hasNoOutpost() bool {
	w := t.hud.world
	free := slices.ContainsFunc(w.Outposts, func(o world.Outpost) bool { return o.Owner == rules.Nobody })
	return free && w.Rules.Zone != rules.NoZone && t.hud.me().Outposts == 0
}

func (t *hints) buildsNothing() bool {
	w := t.hud.world
	builds := func(o world.Outpost) bool { return o.Owner == w.Me && o.Producing }
	return t.hud.me().Outposts > 0 && !slices.ContainsFunc(w.Outposts, builds)
}

func (t *hints) update(elapsed time.Duration) {
	h := t.hud
	if !h.settings.Interface.Hints || !h.playing() || h.world.Phase != world.Playing || h.choosing() || h.world.Mission.On() {
		t.current = nil
		t.view.Hide()
		return
	}
	if t.current != nil && t.forRight == h.settings.Interface.RightClickOrders {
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
	t.current, t.shownFor, t.forRight = nil, 0, t.hud.settings.Interface.RightClickOrders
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

// choosing reports whether a window is open that would lie over a hint.
func (h *HUD) choosing() bool {
	return h.production.view.Visible() || h.flags.view.Visible() || h.stylePicker.Visible()
}
