package unit

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// PoseCacheLimit is the most memory, in bytes, that the poses in one [PoseCache] take.
const PoseCacheLimit = 60 << 20

// sightingsToCompose is when a pose is baked. One that is only passed through in a turn is not worth it.
const sightingsToCompose = 3

// PoseCache keeps tanks whose four layers are baked into one, for all the painters that share it. When it is full it
// starts afresh. Its zero value is ready. A cache and its painters are for one goroutine at a time.
type PoseCache struct {
	painters []*Painter
	bytes    int
}

// Painter draws the units of one type.
type Painter struct {
	sprites   Sprites
	shadow    *palette.Table
	cache     *PoseCache
	baked     [headings][headings]*gfx.Composite
	sightings [headings][headings]uint8
}

// NewPainter returns a painter that blends the sprites' shadows through a table, which in NetPanzer is DarkenALot.
func (c *PoseCache) NewPainter(sprites Sprites, shadow *palette.Table) *Painter {
	painter := &Painter{sprites: sprites, shadow: shadow, cache: c}
	c.painters = append(c.painters, painter)
	return painter
}

// Bytes returns about how much memory the baked poses take.
func (c *PoseCache) Bytes() int { return c.bytes }

func (c *PoseCache) makeRoom(bytes int) {
	if c.bytes += bytes; c.bytes <= PoseCacheLimit {
		return
	}
	for _, painter := range c.painters {
		clear(painter.baked[:])
		clear(painter.sightings[:])
	}
	c.bytes = bytes
}

// Add adds a unit with its shadows to a draw list. It allocates only when it bakes a pose, the third time it sees it.
func (p *Painter) Add(list *gfx.DrawList, pose Pose, centre image.Point) {
	pose = pose.wrapped()
	if baked := p.baked[pose.Hull][pose.Turret]; baked != nil {
		list.Composite(baked, centre)
		return
	}
	if seen := &p.sightings[pose.Hull][pose.Turret]; *seen < sightingsToCompose {
		if *seen++; *seen == sightingsToCompose {
			p.bake(pose)
		}
	}
	p.AddBlended(list, pose, centre, nil)
}

// AddBlended is like [Painter.Add], but blends hull and turret through a table, to tint or fade them.
// It goes layer by layer, past the cache. With a nil table they are solid.
func (p *Painter) AddBlended(list *gfx.DrawList, pose Pose, centre image.Point, table *palette.Table) {
	for _, layer := range p.sprites.appendLayers(make([]gfx.Layer, 0, 4), pose.wrapped(), p.shadow, table) {
		list.Blend(layer.Sprite, centre.Add(layer.At), layer.Table)
	}
}

// bake fails for sprites whose shadows are not flat. Those go on being drawn layer by layer.
func (p *Painter) bake(pose Pose) {
	if baked, ok := gfx.Compose(p.sprites.appendLayers(nil, pose, p.shadow, nil)...); ok {
		p.cache.makeRoom(baked.Bytes())
		p.baked[pose.Hull][pose.Turret] = baked
	}
}
