package unit

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Painter draws the units of one type, in as few passes as it can: one for a pose that is in its cache,
// and otherwise two, for the hull and the turret each baked with its shadow.
type Painter struct {
	sprites Sprites
	shadow  *palette.Table
	cache   *PoseCache

	// An entry is nil where baking failed, as it does for a shadow that is not flat.
	hulls, turrets [headings]*gfx.Composite
	poses          [headings][headings]knownPose
}

// A knownPose has its two fields side by side, so that a tank costs one line of the processor's cache to look up.
type knownPose struct {
	baked     *gfx.Composite
	sightings int
}

// NewPainter returns a painter that blends the sprites' shadows through a table, which in NetPanzer is DarkenALot.
func (c *PoseCache) NewPainter(sprites Sprites, shadow *palette.Table) *Painter {
	p := &Painter{sprites: sprites, shadow: shadow, cache: c}
	hull := Sprites{HullShadow: sprites.HullShadow, Hull: sprites.Hull}
	turret := Sprites{TurretShadow: sprites.TurretShadow, Turret: sprites.Turret}
	for heading := range headings {
		p.hulls[heading] = hull.bake(Pose{Hull: heading}, shadow)
		p.turrets[heading] = turret.bake(Pose{Turret: heading}, shadow)
	}
	c.painters = append(c.painters, p)
	return p
}

// Add adds a unit with its shadows to a draw list. It allocates only when it bakes a pose, once it has seen it often.
func (p *Painter) Add(list *gfx.DrawList, pose Pose, centre image.Point) {
	pose = pose.wrapped()
	if whole := p.poses[pose.Hull][pose.Turret].baked; whole != nil {
		list.Composite(whole, centre)
		p.cache.hits++
		return
	}
	hull, turret := p.hulls[pose.Hull], p.turrets[pose.Turret]
	if hull == nil || turret == nil {
		p.AddBlended(list, pose, centre, nil)
		return
	}
	list.Composite(hull, centre)
	list.Composite(turret, centre)
	p.cache.missed(p, pose)
}

// AddBlended is like [Painter.Add], but blends hull and turret through a table, to tint or fade them.
// It goes layer by layer. With a nil table they are solid.
func (p *Painter) AddBlended(list *gfx.DrawList, pose Pose, centre image.Point, table *palette.Table) {
	for _, layer := range p.sprites.appendLayers(make([]gfx.Layer, 0, 4), pose.wrapped(), p.shadow, table) {
		list.Blend(layer.Sprite, centre.Add(layer.At), layer.Table)
	}
}

// bake returns nil for sprites that cannot be baked.
func (s *Sprites) bake(pose Pose, shadow *palette.Table) *gfx.Composite {
	baked, _ := gfx.Compose(s.appendLayers(make([]gfx.Layer, 0, 4), pose, shadow, nil)...)
	return baked
}
