package play

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

const (
	glideTime = 900 * time.Millisecond
	// busyTime is how long the view stays the player's after they have moved it or held a button.
	busyTime = 1500 * time.Millisecond
	// scrollEnough is how far, on the screen, the view must go to count as scrolled. A brush of the window's edge does not.
	scrollEnough = 200
)

// guide is a mission's eye and hand on the controls. It reports what the player does with the view and the selection, and
// moves the view to the places that the mission shows, but never against the player.
type guide struct {
	play *Screen
	now  time.Duration

	centre    terrain.Pixel // of the view, when it was last looked at
	zoom      battle.Zoom
	scrolled  int
	selected  int
	pressed   bool
	busyUntil time.Duration
	reported  map[rules.Deed]unit.Tick

	gliding  bool
	from, to terrain.Pixel
	began    time.Duration
}

// watch takes all that has happened to view and selection since settle for the player's doing.
func (g *guide) watch() {
	p := g.play
	camera := &p.battle.Camera
	if !p.world.Mission.On() || g.zoom == 0 {
		return
	}
	moved := camera.ToScreen(camera.Centre()).Sub(camera.ToScreen(g.centre))
	switch g.scrolled += max(moved.X, -moved.X, moved.Y, -moved.Y); {
	case camera.Zoom() != g.zoom:
		g.report(rules.DeedZoom)
	case p.minimap.used:
		g.report(rules.DeedMinimap)
	case g.scrolled >= scrollEnough:
		g.report(rules.DeedScroll)
	}
	if moved != (image.Point{}) || camera.Zoom() != g.zoom || g.pressed {
		g.gliding, g.busyUntil = false, g.now+busyTime
	}
	if selected := len(p.controls.Selection()); selected != g.selected {
		if selected > 0 {
			g.report(rules.DeedSelect)
		}
		if g.selected = selected; selected > 1 {
			g.report(rules.DeedSelectMany)
		}
	}
	g.settle()
}

// settle takes the view as it is, after a move that was not the player's.
func (g *guide) settle() {
	camera := &g.play.battle.Camera
	g.centre, g.zoom, g.play.minimap.used = camera.Centre(), camera.Zoom(), false
}

// report leaves out a deed that goes on from frame to frame.
func (g *guide) report(deed rules.Deed) {
	g.scrolled = 0
	tick := g.play.world.Tick
	if last, before := g.reported[deed]; !before || tick-last >= unit.Second/2 {
		g.reported[deed] = tick
		g.play.Session.Client.Report(deed)
	}
}

// show glides to a place. A player who is busy gets a message that leads there instead.
func (g *guide) show(place terrain.Pixel) {
	p := g.play
	if g.now < g.busyUntil || g.watchesFight() {
		p.hud.PrintAt(place, "There is something to see here.")
		return
	}
	camera := &p.battle.Camera
	if !g.gliding && !place.In(camera.View()) && g.seesOwn(func(*world.Unit) bool { return true }) {
		p.hud.PrintAt(camera.Centre(), "Back to where you were looking.")
	}
	g.gliding, g.from, g.to, g.began = true, camera.Centre(), place, g.now
}

func (g *guide) watchesFight() bool {
	p := g.play
	return g.seesOwn(func(u *world.Unit) bool { return p.battle.UnderAttack(p.world, u) })
}

func (g *guide) seesOwn(wanted func(*world.Unit) bool) bool {
	w, view := g.play.world, g.play.battle.Camera.View()
	for i := range w.Units {
		if u := &w.Units[i]; u.Owner == w.Me && u.At.In(view) && wanted(u) {
			return true
		}
	}
	return false
}

// glide lets the time of a frame pass.
func (g *guide) glide(elapsed time.Duration) {
	if g.now += elapsed; g.gliding {
		share := min(float64(g.now-g.began)/float64(glideTime), 1)
		eased, way := share*share*(3-2*share), g.to.Sub(g.from)
		g.play.battle.Camera.LookAt(g.from.Add(terrain.Pixel{X: int(float64(way.X) * eased), Y: int(float64(way.Y) * eased)}))
		g.gliding = share < 1
	}
	g.settle()
}
