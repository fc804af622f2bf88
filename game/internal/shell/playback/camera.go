package playback

import (
	"image"
	"math"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// cameraMode is what a playback's camera follows.
type cameraMode uint8

const (
	freeCamera cameraMode = iota
	actionCamera
	playerCamera
	unitCamera
)

// camera keeps something in view, until the user scrolls. It is also the battle as the minimap sees it.
type camera struct {
	playback *Screen
	mode     cameraMode
	player   rules.PlayerID // who is followed, or owns the unit that is
	unit     unit.ID
	director replay.Director
	jumped   bool // the next move is a cut, not a glide
	panning  bool // over the minimap

	shown      terrain.Pixel // by a mission
	shownUntil unit.Tick
}

// showTime is how long the action camera stays on a place that a mission shows.
const showTime = 4 * unit.Second

func (c *camera) set(mode cameraMode, player rules.PlayerID) {
	c.mode, c.player, c.director = mode, player, replay.Director{}
	c.playback.highlight.Selected = nil
}

func (c *camera) release() { c.set(freeCamera, rules.Nobody) }

func (c *camera) followAction() {
	c.set(actionCamera, rules.Nobody)
	c.jumped = true
}

func (c *camera) followPlayer(player rules.PlayerID) { c.set(playerCamera, player) }

func (c *camera) followUnit(u *world.Unit) {
	c.set(unitCamera, u.Owner)
	c.unit, c.playback.highlight.Selected = u.ID, []unit.ID{u.ID}
}

// followNth follows the n-th player who is present, counting from 1. Zero frees the camera.
func (c *camera) followNth(n int) {
	if players := c.playback.players(); n == 0 {
		c.release()
	} else if n <= len(players) {
		c.followPlayer(players[n-1])
	}
}

// cycle goes from free to the action, and on through the players.
func (c *camera) cycle() {
	if c.mode == freeCamera {
		c.followAction()
		return
	}
	for _, player := range c.playback.players() {
		if c.mode == actionCamera || player > c.player {
			c.followPlayer(player)
			return
		}
	}
	c.release()
}

func (c *camera) lookAt(place terrain.Pixel) {
	c.release()
	c.playback.battle.Camera.LookAt(place)
}

// unlessScrolled goes on following only if scroll leaves the view where it is.
func (c *camera) unlessScrolled(scroll func()) {
	view := &c.playback.battle.Camera
	before := view.View()
	if scroll(); view.View() != before {
		c.release()
	}
}

func (c *camera) update(elapsed time.Duration) {
	p := c.playback
	view := &p.battle.Camera
	if c.mode == unitCamera {
		if u := p.shown.Unit(c.unit); u != nil && u.Owner == c.player {
			view.LookAt(u.Glide(p.tempo.Fraction()))
			return
		}
		c.followPlayer(c.player)
	}
	if c.mode == actionCamera && p.now() < c.shownUntil {
		c.glide(c.shown, elapsed)
	} else if c.mode != freeCamera {
		c.glide(c.director.Aim(p.head, c.player, view.View().Size()), elapsed)
	}
	c.jumped = false
}

// glide eases towards a place that is in reach, and cuts to any other.
func (c *camera) glide(to terrain.Pixel, elapsed time.Duration) {
	const halfway = 200 * time.Millisecond
	view := &c.playback.battle.Camera
	from := view.Centre()
	view.LookAt(to)
	way, reach := view.Centre().Sub(from), view.View().Size()
	if !c.jumped && image.Point(way).In(image.Rectangle{Min: reach.Mul(-1), Max: reach}) {
		onScreen := view.ToScreen(view.Centre()).Sub(view.ToScreen(from))
		left := math.Exp2(-elapsed.Seconds() / halfway.Seconds())
		view.Scroll(image.Pt(-int(float64(onScreen.X)*left), -int(float64(onScreen.Y)*left)))
	}
}

func (c *camera) String() string {
	w := &c.playback.shown
	switch c.mode {
	case actionCamera:
		return "the action"
	case playerCamera:
		return w.Player(c.player).Name
	case unitCamera:
		return "a tank"
	}
	return "free"
}

func (c *camera) DrawMinimap(dst *gfx.Surface) {
	c.playback.battle.DrawMinimap(dst, &c.playback.shown)
}

func (c *camera) MinimapMouse(event input.MouseEvent) {
	if event.Button == input.ButtonLeft {
		c.panning = event.Action == input.Press
	}
	if c.panning {
		c.lookAt(c.playback.battle.FromMinimap(event.Pos))
	}
}

func (c *camera) ToScreen(at terrain.Pixel) image.Point {
	return c.playback.battle.Camera.ToScreen(at)
}

// players returns those who are present, in the order of their slots.
func (p *Screen) players() (ids []rules.PlayerID) {
	for id := range p.shown.Players {
		if p.shown.Players[id].Status.Present() {
			ids = append(ids, rules.PlayerID(id))
		}
	}
	return ids
}
