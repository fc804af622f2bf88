package battle

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// fullWeight is the weight of a cell that is covered completely.
const fullWeight = terrain.TileSize * terrain.TileSize

// resampler redraws pictures at a zoom. Each new pixel is the mean of those under it, by their share of its area.
// One that lies within a single old pixel keeps that, so whole enlargements are crisp.
type resampler struct {
	palette         *palette.Palette
	colors, amounts [palette.Size]channels // what each index adds to a sum
	nearest         []palette.Index        // by six bits of each channel; 0 until looked up

	zoom  Zoom
	area  image.Rectangle // of the cells, on the zoom's grid
	cells []cell
}

// channels is three numbers in one word, so that one addition sums them all.
type channels uint64

const channelBits = 21

// cell sums up what falls on one new pixel.
type cell struct {
	sum    channels
	weight int32
	last   palette.Index
}

func (c *cell) mean(channel int) int32 {
	return int32(c.sum>>(channel*channelBits)&(1<<channelBits-1)) / c.weight
}

func newResampler(colors *palette.Palette) *resampler {
	r := &resampler{palette: colors}
	for i, c := range colors {
		r.colors[i], r.amounts[i] = channels(c.R)|channels(c.G)<<channelBits|channels(c.B)<<(2*channelBits), channels(i)
	}
	return r
}

// begin makes empty cells for an area of the old picture.
func (r *resampler) begin(zoom Zoom, old image.Rectangle) {
	r.zoom = zoom
	r.area = image.Rectangle{Min: zoom.onGrid(old.Min), Max: zoom.onGrid(old.Max.Mul(-1)).Mul(-1)}
	count := r.area.Dx() * r.area.Dy()
	r.cells = slices.Grow(r.cells[:0], count)[:count]
	clear(r.cells)
}

// add spreads a row of old pixels over the cells. It measures in units of which a cell has TileSize, and an old pixel zoom.
func (r *resampler) add(at image.Point, pixels []palette.Index, values *[palette.Size]channels) {
	const side = terrain.TileSize
	size := int(r.zoom)
	start := at.Mul(size).Sub(r.area.Min.Mul(side))
	for y, bottom := start.Y, start.Y+size; y < bottom; y += side - y%side {
		height, row := min(side-y%side, bottom-y), r.cells[y/side*r.area.Dx():]
		next, unspent := 0, size // the pixel at x, and how much of it no cell has got yet
		for x, right := start.X, start.X+size*len(pixels); x < right; x += side - x%side {
			c, width := &row[x/side], min(side-x%side, right-x)
			c.weight, c.last = c.weight+int32(width*height), pixels[next]
			var sum channels
			for ; width >= unspent; next, width, unspent = next+1, width-unspent, size {
				sum += values[pixels[next]] * channels(unspent)
			}
			if width > 0 {
				sum, unspent = sum+values[pixels[next]]*channels(width), unspent-width
			}
			c.sum += sum * channels(height)
		}
	}
}

// color returns the index that is nearest to a cell's mean colour.
func (r *resampler) color(c *cell) palette.Index {
	if c.sum == r.colors[c.last]*channels(c.weight) {
		return c.last
	}
	if r.nearest == nil {
		r.nearest = make([]palette.Index, 1<<18)
	}
	red, green, blue := c.mean(0)>>2, c.mean(1)>>2, c.mean(2)>>2
	known := &r.nearest[red<<12|green<<6|blue]
	if *known == 0 {
		*known = r.palette.NearestOpaque(palette.RGB{R: uint8(red<<2 + 2), G: uint8(green<<2 + 2), B: uint8(blue<<2 + 2)})
	}
	return *known
}

// tile returns a tile's pixels at a zoom, row by row.
func (r *resampler) tile(zoom Zoom, old *terrain.TilePixels) []palette.Index {
	r.begin(zoom, image.Rect(0, 0, terrain.TileSize, terrain.TileSize))
	for y := range terrain.TileSize {
		r.add(image.Pt(0, y), old[y*terrain.TileSize:][:terrain.TileSize], &r.colors)
	}
	pixels := make([]palette.Index, len(r.cells))
	for i := range pixels {
		pixels[i] = r.color(&r.cells[i])
	}
	return pixels
}

// original is a sprite, and what its indices mean.
type original struct {
	picture *gfx.Spans
	amounts bool // strengths of light or shadow, and not colours
}

// resized is a sprite at a zoom.
type resized struct {
	picture *gfx.Spans      // nil if nothing is left of it
	area    image.Rectangle // from the pixel that shows the original's middle
}

// sprite resizes a picture about its middle, so that the parts of a tank stay together.
func (r *resampler) sprite(zoom Zoom, old original) resized {
	middle := old.picture.Size().Div(2)
	r.begin(zoom, old.picture.OpaqueBounds().Sub(middle))
	values := &r.colors
	if old.amounts {
		values = &r.amounts
	}
	for run := range old.picture.Runs() {
		r.add(image.Pt(run.X, run.Y).Sub(middle), run.Pixels, values)
	}
	var total, most int32
	for i := range r.cells {
		total, most = min(total+r.cells[i].weight, fullWeight), max(most, r.cells[i].weight)
	}
	width, height := r.area.Dx(), r.area.Dy()
	if total < fullWeight/4 || gfx.CheckSize(width, height, 1) != nil {
		return resized{}
	}
	// Less than half is enough to be opaque, which keeps barrels. A shell keeps its best pixel.
	opaque := min(fullWeight*2/5, most)
	picture, mask := gfx.NewSurface(width, height), gfx.NewSurface(width, height)
	for i := range r.cells {
		if c := &r.cells[i]; c.weight >= opaque {
			index := palette.Index(c.mean(0))
			if !old.amounts {
				index = r.color(c)
			}
			picture.Set(i%width, i/width, index)
			mask.Set(i%width, i/width, 1)
		}
	}
	return resized{picture: picture.MaskedSpans(mask), area: r.area}
}
