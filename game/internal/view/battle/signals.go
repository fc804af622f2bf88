package battle

import (
	"image"
	"math"
	"math/cmplx"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	threatTime  = 3 * time.Second
	mostThreats = 64
	beaconTime  = 8 * time.Second
	pulseTime   = 800 * time.Millisecond
)

// signal points at a place for a while.
type signal struct {
	at     terrain.Pixel
	player rules.PlayerID
	since  time.Duration
}

// threat is an enemy who has given itself away by firing on the local player, or on an ally.
type threat struct {
	signal
	unit unit.ID
	onMe bool
}

type signals struct {
	threats  []threat
	beacons  []signal          // at most one of each player
	arrows   []image.Point     // the tips of those drawn in this frame
	captions []image.Rectangle // likewise, of markers
}

func (s *signals) dropOld(now time.Duration) {
	s.threats = slices.DeleteFunc(s.threats, func(t threat) bool { return now-t.since >= threatTime })
	s.beacons = slices.DeleteFunc(s.beacons, func(beacon signal) bool { return now-beacon.since >= beaconTime })
}

func (b *Battle) noteBeacon(event *world.Event) {
	b.signals.beacons = slices.DeleteFunc(b.signals.beacons, func(old signal) bool { return old.player == event.Player })
	b.signals.beacons = append(b.signals.beacons, signal{at: event.At, player: event.Player, since: b.clock})
}

// noteShot remembers an enemy who aims near a unit of the player or of an ally. A shot names only the place that it is aimed at.
func (b *Battle) noteShot(w *world.World, event *world.Event) {
	const near = 2 * terrain.TileSize
	if w.Me == rules.Nobody || !w.Alliances.Hostile(w.Me, event.Player) {
		return
	}
	onMe, onAlly := false, false
	for i := 0; i < len(w.Units) && !onMe; i++ {
		if u := &w.Units[i]; u.At.DistanceSquared(event.Aim) <= near*near {
			onMe, onAlly = u.Owner == w.Me, onAlly || w.Alliances.Allied(w.Me, u.Owner)
		}
	}
	if !onMe && !onAlly {
		return
	}
	threats := slices.DeleteFunc(b.signals.threats, func(old threat) bool { return old.unit == event.Unit })
	if len(threats) == mostThreats {
		threats = slices.Delete(threats, 0, 1)
	}
	threats = append(threats, threat{signal{at: event.At, player: event.Player, since: b.clock}, event.Unit, onMe})
	b.signals.threats = threats
}

// threats returns none to an observer, even if the replay that it watches was recorded by a player.
func (b *Battle) threats(w *world.World) []threat {
	if w.Me == rules.Nobody {
		return nil
	}
	return b.signals.threats
}

// drawSignals draws the beacons that are in view, and arrows to the other beacons and to the unseen enemies who fire on the player.
func (b *Battle) drawSignals(dst *gfx.Surface, w *world.World, now time.Duration) {
	const beaconRadius = 36
	named := b.colors.Named
	b.signals.arrows = b.signals.arrows[:0]
	b.drawMarkers(dst, w, now)
	for _, beacon := range b.signals.beacons {
		color := ColorOf(named, w, beacon.player)
		if at := b.Camera.ToScreen(beacon.at); b.inPlainView(at) {
			b.drawBeacon(dst, at, beaconRadius, now-beacon.since, color)
		} else {
			b.drawArrow(dst, at, color, named.White)
		}
	}
	for _, enemy := range b.threats(w) {
		if at := b.Camera.ToScreen(enemy.at); enemy.onMe && !b.inPlainView(at) {
			b.drawArrow(dst, at, named.Red, named.Black)
		}
	}
}

func (b *Battle) drawSignalsOnMinimap(dst *gfx.Surface, w *world.World) {
	const beaconRadius = 10
	b.drawMarkersOnMinimap(dst, w)
	for _, enemy := range b.threats(w) {
		dst.FillRect(image.Rect(-2, -2, 3, 3).Add(b.ToMinimap(enemy.at)), b.colors.Named.Black)
	}
	for _, enemy := range b.threats(w) {
		dst.FillRect(image.Rect(-1, -1, 2, 2).Add(b.ToMinimap(enemy.at)), ColorOf(b.colors.Named, w, enemy.player))
	}
	for _, beacon := range b.signals.beacons {
		b.drawBeacon(dst, b.ToMinimap(beacon.at), beaconRadius, b.clock-beacon.since, ColorOf(b.colors.Named, w, beacon.player))
	}
}

func (b *Battle) inPlainView(point image.Point) bool {
	return point.In(b.Camera.Screen()) && (b.Covered == nil || !b.Covered(point))
}

// drawBeacon draws a dot from which a ring spreads again and again.
func (b *Battle) drawBeacon(dst *gfx.Surface, at image.Point, radius int, age time.Duration, color palette.Index) {
	dot := 1 + radius/8
	ring := dot + int(time.Duration(radius-dot)*(age%pulseTime)/pulseTime)
	dst.OutlineCircle(at, ring+1, b.colors.Named.White)
	dst.OutlineCircle(at, ring, color)
	dst.OutlineCircle(at, ring-1, color)
	dst.FillCircle(at, dot+1, b.colors.Named.White)
	dst.FillCircle(at, dot, color)
}

// drawArrow points from the middle of the screen towards a point that cannot be seen, from as far out as is in plain view.
// It is left out where it would lie on another.
func (b *Battle) drawArrow(dst *gfx.Surface, to image.Point, fill, rim palette.Index) {
	const (
		length       = 22
		sideInset    = 6
		infoBarInset = 22
	)
	middle := dst.Size().Div(2)
	way := complex(float64(to.X-middle.X), float64(to.Y-middle.Y))
	if way == 0 {
		return
	}
	ahead := way / complex(cmplx.Abs(way), 0)
	pointAt := func(offset complex128) image.Point {
		turned := offset * ahead
		return middle.Add(image.Pt(int(math.Round(real(turned))), int(math.Round(imag(turned)))))
	}
	reach := min(cmplx.Abs(way), float64(middle.X-sideInset)/math.Abs(real(ahead)), float64(middle.Y-infoBarInset)/math.Abs(imag(ahead)))
	for reach > length && (!b.inPlainView(pointAt(complex(reach, 0))) || !b.inPlainView(pointAt(complex(reach-length, 0)))) {
		reach -= sideInset
	}
	tip := complex(reach, 0)
	taken := image.Rectangle{Min: pointAt(tip), Max: pointAt(tip)}.Inset(-length)
	if slices.ContainsFunc(b.signals.arrows, func(other image.Point) bool { return other.In(taken) }) {
		return
	}
	b.signals.arrows = append(b.signals.arrows, pointAt(tip))
	corners := [...]image.Point{pointAt(tip), pointAt(tip - length + 10i), pointAt(tip - length + 6), pointAt(tip - length - 10i)}
	dst.FillPolygon(corners[:], fill)
	for i, corner := range corners {
		dst.Line(corner, corners[(i+1)%len(corners)], rim)
	}
}
