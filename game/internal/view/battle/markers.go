package battle

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/gfx"
)

// markedUnitRadius is that of the ring round a unit with a marker, in world pixels.
const markedUnitRadius = 30

// drawMarkers draws a mission's markers: a ring with a pointer above it, or an arrow to one that is out of sight.
func (b *Battle) drawMarkers(dst *gfx.Surface, w *world.World, now time.Duration) {
	named := b.colors.Named
	b.signals.captions = b.signals.captions[:0]
	for i := range w.Mission.Markers {
		marker := &w.Mission.Markers[i]
		place, found := w.MarkedPlace(marker)
		if !found {
			continue
		}
		radius, above := b.Camera.Zoom().Scale(marker.Radius), 0
		if marker.Kind == rules.MarkUnit {
			place, radius = w.Unit(marker.Unit).Glide(b.frame.fraction), b.Camera.Zoom().Scale(markedUnitRadius)
			above = radius
		}
		at := b.Camera.ToScreen(place)
		b.drawRing(dst, at, radius, now)
		if arrows := len(b.signals.arrows); b.inPlainView(at) {
			b.drawPointer(dst, at.Sub(image.Pt(0, above)), marker.Label, now)
		} else if b.drawArrow(dst, at, named.Yellow, named.Black); len(b.signals.arrows) > arrows {
			b.captionArrow(dst, b.signals.arrows[arrows], marker.Label)
		}
	}
}

// drawRing draws a circle of dashes that creep round.
func (b *Battle) drawRing(dst *gfx.Surface, centre image.Point, radius int, now time.Duration) {
	const pitch, mostDashes = 16.0, 512
	if radius < 4 || !(image.Rectangle{Min: centre, Max: centre}).Inset(-radius-2).Overlaps(dst.Bounds()) {
		return
	}
	dashes := min(max(math.Round(2*math.Pi*float64(radius)/pitch), 4), mostDashes)
	pointAt := func(dash float64) image.Point {
		sin, cos := math.Sincos(2 * math.Pi * (dash + now.Seconds()) / dashes)
		return centre.Add(image.Pt(int(math.Round(cos*float64(radius))), int(math.Round(sin*float64(radius)))))
	}
	for dash := range int(dashes) {
		from, to := pointAt(float64(dash)), pointAt(float64(dash)+0.55)
		dst.Line(from.Add(image.Pt(1, 2)), to.Add(image.Pt(1, 2)), b.colors.Named.Black)
		for _, offset := range [...]image.Point{{}, {X: 1}, {Y: 1}} {
			dst.Line(from.Add(offset), to.Add(offset), b.colors.Named.Yellow)
		}
	}
}

// drawPointer draws a wedge that bobs above a point, under its label.
func (b *Battle) drawPointer(dst *gfx.Surface, at image.Point, label string, now time.Duration) {
	const height, half, bob = 14, 8, 5
	tip := at.Sub(image.Pt(0, int(bob*math.Abs(math.Sin(math.Pi*now.Seconds()/pulseTime.Seconds())))))
	corners := [...]image.Point{tip, tip.Add(image.Pt(-half, -height)), tip.Add(image.Pt(half, -height))}
	dst.FillPolygon(corners[:], b.colors.Named.Yellow)
	for i, corner := range corners {
		dst.Line(corner, corners[(i+1)%len(corners)], b.colors.Named.Black)
	}
	b.drawCaption(dst, b.captionArea(label).Add(at.Sub(image.Pt(0, height+bob+9))), label)
}

// captionArrow puts a label on the inner side of an arrow.
func (b *Battle) captionArrow(dst *gfx.Surface, tip image.Point, label string) {
	const clearance = 26
	area, inward := b.captionArea(label), dst.Size().Div(2).Sub(tip)
	x, y := math.Abs(float64(inward.X)), math.Abs(float64(inward.Y))
	share := min(float64(area.Dx()/2+clearance)/x, float64(area.Dy()/2+clearance)/y, 1)
	b.drawCaption(dst, area.Add(tip.Add(image.Pt(int(float64(inward.X)*share), int(float64(inward.Y)*share)))), label)
}

// captionArea returns the room for a label, round the origin.
func (b *Battle) captionArea(label string) image.Rectangle {
	half := b.font.Width(label)/2 + 4
	return image.Rect(-half, -7, half, 7)
}

// drawCaption keeps a label on the screen. It leaves out one that would lie on another, or partly under a panel.
func (b *Battle) drawCaption(dst *gfx.Surface, area image.Rectangle, label string) {
	area = area.Add(image.Pt(max(-area.Min.X, 0)+min(dst.Width()-area.Max.X, 0), 0))
	last := area.Max.Sub(image.Pt(1, 1))
	corners := [...]image.Point{area.Min, last, {X: area.Min.X, Y: last.Y}, {X: last.X, Y: area.Min.Y}}
	hidden := func(corner image.Point) bool { return !b.inPlainView(corner) }
	if label == "" || slices.ContainsFunc(corners[:], hidden) || slices.ContainsFunc(b.signals.captions, area.Overlaps) {
		return
	}
	b.signals.captions = append(b.signals.captions, area)
	dst.FillRect(area, b.colors.Named.Black)
	b.font.DrawCentered(dst, area, label, b.colors.Named.Yellow)
}

func (b *Battle) drawMarkersOnMinimap(dst *gfx.Surface, w *world.World) {
	const least = 4
	for i := range w.Mission.Markers {
		marker := &w.Mission.Markers[i]
		if place, found := w.MarkedPlace(marker); found {
			at, swell := b.ToMinimap(place), int(b.clock/(pulseTime/2)%2)
			radius := max(marker.Radius*dst.Width()/b.Camera.end.X, least) + swell
			dst.OutlineCircle(at, radius+1, b.colors.Named.Black)
			dst.OutlineCircle(at, radius, b.colors.Named.Yellow)
			dst.OutlineCircle(at, radius-1, b.colors.Named.Yellow)
		}
	}
}
