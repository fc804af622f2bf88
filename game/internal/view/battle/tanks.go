package battle

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// visibleTank is a unit in the frame being drawn.
type visibleTank struct {
	*world.Unit
	centre            image.Point     // on the screen
	box               image.Rectangle // round the centre, for its marks
	selected, pointed bool
	tagged            bool // it carries its owner's name
}

func poseOf(u *world.Unit) unit.Pose { return unit.Pose{Hull: int(u.Hull), Turret: int(u.Turret)} }

func (b *Battle) isSelected(id unit.ID) bool {
	_, found := slices.BinarySearch(b.frame.highlight.Selected, id)
	return found
}

func (b *Battle) findVisibleTanks(view sprite.View) {
	const smallestHalf = 5 // of a box, so that a bar can still be read
	const reach = 128      // pixels by which a tank's sprites and flag may stick out from its position
	near, zoom := b.frame.seen.Inset(-reach), b.frame.zoom
	b.frame.tanks = b.frame.tanks[:0]
	for i := range b.frame.world.Units {
		if u := &b.frame.world.Units[i]; u.At.In(near) {
			centre := view.ToScreen(zoom.onGrid(image.Point(u.Glide(b.frame.fraction))))
			half := max(zoom.Scale(b.frame.world.Profiles[u.Type].BoxSize/2), smallestHalf)
			b.frame.tanks = append(b.frame.tanks, visibleTank{
				Unit: u, centre: centre, box: image.Rectangle{Min: centre, Max: centre}.Inset(-half),
				selected: b.isSelected(u.ID), pointed: slices.Contains(b.frame.highlight.Pointed, u.ID),
			})
		}
	}
}

func (b *Battle) queueTanks(list *gfx.DrawList, _ sprite.View) {
	for i := range b.frame.tanks {
		tank := &b.frame.tanks[i]
		model := b.garage.model(tank.Type, tank.Style)
		tint := model.tint
		if b.config.Settings.Video.TeamTint {
			tint = b.tint(tank.Owner)
		}
		switch {
		case b.frame.art != nil:
			b.queueZoomedTank(list, tank, &model.sprites, tint)
		case tint != nil:
			model.painter.AddBlended(list, poseOf(tank.Unit), tank.centre, tint)
		default:
			model.painter.Add(list, poseOf(tank.Unit), tank.centre)
		}
	}
}

// queueZoomedTank goes layer by layer, so that only the frames that are seen have to be resized.
func (b *Battle) queueZoomedTank(list *gfx.DrawList, tank *visibleTank, sprites *unit.Sprites, tint *palette.Table) {
	add := func(part *pak.PackedSurface, heading unit.Angle, table *palette.Table) {
		if part == nil {
			return
		}
		if made := b.resize(part.Frame(int(heading)), table); made.picture != nil {
			list.Blend(made.picture, tank.centre.Add(made.area.Min), table)
		}
	}
	add(sprites.HullShadow, tank.Hull, b.garage.shadow)
	add(sprites.Hull, tank.Hull, tint)
	add(sprites.TurretShadow, tank.Turret, b.garage.shadow)
	add(sprites.Turret, tank.Turret, tint)
}

// queueRanges rings the reach of the unit under the pointer and of a small selection. The rings of an army would only be noise.
func (b *Battle) queueRanges(list *gfx.DrawList, view sprite.View) {
	const mostRings = 4
	if !b.config.Settings.Interface.ShowRanges {
		return
	}
	for _, group := range [...][]unit.ID{b.frame.highlight.Selected, b.frame.highlight.Pointed} {
		if len(group) > mostRings {
			continue
		}
		for _, id := range group {
			if u := b.frame.world.Unit(id); u != nil {
				b.queueRange(list, view, u)
			}
		}
	}
}

func (b *Battle) queueRange(list *gfx.DrawList, view sprite.View, u *world.Unit) {
	const (
		dotSpacing = 12
		mostDots   = 1024
	)
	color := b.colors.Named.Gray192
	if b.pale {
		color = b.colors.Named.Gray64
	}
	if w := b.frame.world; w.Alliances.Hostile(w.Me, u.Owner) {
		color = b.colors.Named.Red
	}
	centre := b.frame.zoom.onGrid(image.Point(u.Glide(b.frame.fraction)))
	radius := math.Sqrt(float64(u.Gun.ReachSquared())) * float64(b.frame.zoom) / terrain.TileSize
	dots := min(int(2*math.Pi*radius/dotSpacing), mostDots)
	// One multiplication turns the spoke to the next dot, where an angle would take a sine and a cosine.
	spoke, turn := complex(radius, 0), cmplx.Rect(1, -2*math.Pi/float64(max(dots, 1)))
	for range dots {
		if dot := centre.Add(image.Pt(int(math.Floor(real(spoke))), int(math.Floor(imag(spoke))))); dot.In(view.Area) {
			list.FillRect(image.Rect(-1, -1, 1, 1).Add(view.ToScreen(dot)), color)
		}
		spoke *= turn
	}
}

// UnitAt returns the living unit that is seen at a place: the topmost whose hull or turret covers it, or else the nearest that
// is close. It returns nil if there is none.
func (b *Battle) UnitAt(w *world.World, place terrain.Pixel) *world.Unit {
	const closeInWorld, closeOnScreen, tooFar = 20, 8, 128
	if !b.follow(w) {
		return nil
	}
	var nearest *world.Unit
	closeEnough := max(closeInWorld, closeOnScreen*terrain.TileSize/int(b.Camera.Zoom()))
	least := int64(closeEnough * closeEnough)
	for i := len(w.Units) - 1; i >= 0; i-- {
		u := &w.Units[i]
		if !u.Alive() || u.At.DistanceSquared(place) > tooFar*tooFar {
			continue
		}
		seenAt := u.Glide(b.frame.fraction)
		if b.garage.model(u.Type, u.Style).sprites.Covers(poseOf(u), image.Point(place.Sub(seenAt))) {
			return u
		}
		if distance := seenAt.DistanceSquared(place); distance <= least {
			nearest, least = u, distance
		}
	}
	return nearest
}
