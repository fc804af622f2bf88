package tilemap_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/gfx/tilemap"
	"github.com/panzer8/panzer8/palette"
)

// A trial is a random layer, and the plain pictures behind it from which a reference is drawn pixel by pixel.
type trial struct {
	*rand.Rand
	layer    *tilemap.Layer
	cells    [][]tilemap.Cell                 // by row and column
	pictures map[*tilemap.Tile][]*gfx.Surface // one for each second of a tile's animation
	second   int
}

func (c *trial) point(reach int) image.Point {
	return image.Pt(c.IntN(2*reach+1)-reach, c.IntN(2*reach+1)-reach)
}

func (c *trial) noise(s *gfx.Surface) *gfx.Surface {
	for i := range s.Width() * s.Height() {
		s.Set(i%s.Width(), i/s.Width(), palette.Index(c.IntN(3)*c.IntN(100)))
	}
	return s
}

func (c *trial) tile(size image.Point) *tilemap.Tile {
	tile := new(tilemap.Tile)
	if c.IntN(5) == 0 {
		size, tile.Offset = size.Add(c.point(size.X/2+3)), c.point(3)
	}
	for range 1 + c.IntN(3) {
		picture := c.noise(gfx.NewSurface(max(size.X, 0), max(size.Y, 0)))
		c.pictures[tile] = append(c.pictures[tile], picture)
		tile.Animation.Frames = append(tile.Animation.Frames, sheet.Frame{Sprite: picture.Sprite(), Duration: time.Second})
	}
	if len(tile.Animation.Frames) == 1 {
		tile.Sprite, tile.Animation = tile.Animation.At(0), sheet.Animation{}
	}
	return tile
}

// compare draws random layers on screens and on parts of them, and expects what the reference says of each pixel.
func compare(t *testing.T, draw func(c *trial, dst *gfx.Surface, now time.Duration) (reference func(image.Point) palette.Index)) {
	t.Helper()
	drawn := 0
	for seed := range uint64(150) {
		c := &trial{Rand: rand.New(rand.NewPCG(seed, 0)), pictures: map[*tilemap.Tile][]*gfx.Surface{}}
		largest := []int{5, 24, 24, 160}[seed%4]
		size := image.Pt(1+c.IntN(largest), 1+c.IntN(largest))
		c.layer, c.second = tilemap.NewLayer(1+c.IntN(6), 1+c.IntN(6), size), c.IntN(9)
		c.layer.WrapX, c.layer.WrapY, c.layer.Offset = c.IntN(2) == 0, c.IntN(2) == 0, c.point(20)
		tiles := []*tilemap.Tile{nil, c.tile(size), c.tile(size), c.tile(size)}
		c.cells = make([][]tilemap.Cell, c.layer.Size().Y)
		for row := range c.cells {
			for column := range c.layer.Size().X {
				c.cells[row] = append(c.cells[row], tilemap.Cell{Tile: tiles[c.IntN(len(tiles))], Flip: gfx.Flip(c.IntN(8))})
				c.layer.Set(column, row, c.cells[row][column])
			}
		}
		screen := c.noise(gfx.NewScreen(10+c.IntN(60), 10+c.IntN(50)))
		want, area, dst := screen.Clone(), screen.Bounds(), screen
		if seed%3 == 0 {
			area = area.Inset(3)
			dst = screen.Sub(area)
		}
		reference := draw(c, dst, time.Duration(c.second)*time.Second)
		for i := range area.Dx() * area.Dy() {
			p := image.Pt(i%area.Dx(), i/area.Dx())
			if index := reference(p); index != 0 {
				want.Set(area.Min.X+p.X, area.Min.Y+p.Y, index)
				drawn++
			}
		}
		for y := range want.Height() {
			require.Equal(t, want.Row(y), screen.Row(y), "seed %d, row %d", seed, y)
		}
	}
	assert.Greater(t, drawn, 20_000)
}

// shownBy returns what the tile of a cell has at a pixel of the world, or 0.
func (c *trial) shownBy(cell, pixel image.Point) palette.Index {
	wrapped := cell.Mod(image.Rectangle{Max: c.layer.Size()})
	held, cellSize := c.cells[wrapped.Y][wrapped.X], c.layer.CellSize()
	if held.Tile == nil || wrapped.X != cell.X && !c.layer.WrapX || wrapped.Y != cell.Y && !c.layer.WrapY {
		return 0
	}
	picture := c.pictures[held.Tile][c.second%len(c.pictures[held.Tile])]
	width, height := picture.Width(), picture.Height()
	if held.Flip&gfx.FlipDiagonal != 0 {
		width, height = height, width
	}
	p := pixel.Sub(c.layer.Offset).Sub(held.Tile.Offset).Sub(image.Pt(cell.X*cellSize.X, (cell.Y+1)*cellSize.Y-height))
	if held.Flip&gfx.FlipX != 0 {
		p.X = width - 1 - p.X
	}
	if held.Flip&gfx.FlipY != 0 {
		p.Y = height - 1 - p.Y
	}
	if held.Flip&gfx.FlipDiagonal != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return picture.At(p.X, p.Y)
}

func (c *trial) cellAt(pixel image.Point) image.Point {
	p, size := pixel.Sub(c.layer.Offset), c.layer.CellSize()
	return image.Pt(int(math.Floor(float64(p.X)/float64(size.X))), int(math.Floor(float64(p.Y)/float64(size.Y))))
}

// flat returns a pixel of the world, where the last of the tiles that reach it wins.
func (c *trial) flat(pixel image.Point) palette.Index {
	size := c.layer.CellSize()
	reach := image.Pt(1, 1).Mul(2*max(size.X, size.Y) + 7)
	first, last := c.cellAt(pixel.Sub(reach)), c.cellAt(pixel.Add(reach))
	for row := last.Y; row >= first.Y; row-- {
		for column := last.X; column >= first.X; column-- {
			if index := c.shownBy(image.Pt(column, row), pixel); index != 0 {
				return index
			}
		}
	}
	return 0
}

// sampled returns the pixel of the world that holds a point, with each tile cut off at its cell.
func (c *trial) sampled(x, y float64) palette.Index {
	const border = 1.0 / (1 << 16) // this near the next pixel counts as on it
	pixel := image.Pt(int(math.Floor(x+border)), int(math.Floor(y+border)))
	return c.shownBy(c.cellAt(pixel), pixel)
}

func TestDrawMatchesItsReference(t *testing.T) {
	compare(t, func(c *trial, dst *gfx.Surface, now time.Duration) func(image.Point) palette.Index {
		camera, shifts := c.point(40), make([]image.Point, 99)
		c.layer.ParallaxX, c.layer.ParallaxY = float64(c.IntN(6))/4, float64(c.IntN(6))/4
		for y, rows, band := 0, c.IntN(2)*c.IntN(len(shifts)), 1+c.IntN(30); y < rows; y++ {
			if shifts[y] = shifts[y/band*band]; y%band == 0 {
				shifts[y] = c.point(c.IntN(20))
			}
			c.layer.LineScroll = append(c.layer.LineScroll, shifts[y])
		}
		c.layer.Draw(dst, camera, now)
		scroll := image.Pt(int(math.Floor(float64(camera.X)*c.layer.ParallaxX)), int(math.Floor(float64(camera.Y)*c.layer.ParallaxY)))
		return func(p image.Point) palette.Index { return c.flat(p.Add(scroll).Add(shifts[p.Y])) }
	})
}

func TestDrawAffineMatchesItsReference(t *testing.T) {
	compare(t, func(c *trial, dst *gfx.Surface, now time.Duration) func(image.Point) palette.Index {
		degrees, scale, at := c.Float64()*360, 0.1+2*c.Float64(), c.point(30).Add(dst.Size().Div(2))
		c.layer.DrawAffine(dst, gfx.Affine{}.Scale(scale, scale).Rotate(degrees).Translate(float64(at.X), float64(at.Y)), now)
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return func(p image.Point) palette.Index {
			x, y := float64(p.X-at.X)+0.5, float64(p.Y-at.Y)+0.5
			return c.sampled((x*cos+y*sin)/scale, (y*cos-x*sin)/scale)
		}
	})
}

func TestPerspectiveMatchesItsReferenceAndProjectUndoesIt(t *testing.T) {
	compare(t, func(c *trial, dst *gfx.Surface, now time.Duration) func(image.Point) palette.Index {
		camera := tilemap.Camera{
			X: c.Float64() * 50, Y: c.Float64() * 50, Height: 8 + c.Float64()*9, Heading: c.Float64() * 360,
			Horizon: c.IntN(20) - 9, Focus: 10 + c.Float64()*20,
		}
		c.layer.DrawPerspective(dst, camera, now)
		sin, cos := math.Sincos(camera.Heading * math.Pi / 180)
		return func(p image.Point) palette.Index {
			if p.Y < camera.Horizon {
				return 0
			}
			ahead := camera.Height * camera.Focus / (float64(p.Y-camera.Horizon) + 0.5)
			right := (float64(p.X) + 0.5 - float64(dst.Width())/2) * ahead / camera.Focus
			x, y := camera.X+ahead*sin+right*cos, camera.Y-ahead*cos+right*sin
			if at, scale, ok := camera.Project(dst, x, y); !ok || at != p || math.Abs(scale*ahead-camera.Focus) > 1e-6 {
				t.Fatalf("the ground at %v is projected to %v at scale %v", p, at, scale)
			}
			return c.sampled(x, y)
		}
	})
	_, _, ok := tilemap.Camera{Height: 1}.Project(gfx.NewSurface(9, 9), 0, 5)
	assert.False(t, ok, "behind the camera")
}

func TestCellsAreFoundFromPixels(t *testing.T) {
	layer := tilemap.NewLayer(3, 2, image.Pt(10, 5))
	layer.Offset, layer.WrapX = image.Pt(100, 100), true
	layer.Set(-1, 1, tilemap.Cell{Tile: &tilemap.Tile{Class: "wall"}})
	layer.Set(0, 2, tilemap.Cell{Tile: &tilemap.Tile{Class: "lost"}})
	assert.Equal(t, image.Rect(100, 100, 130, 110), layer.Bounds())
	assert.Equal(t, "wall", layer.At(layer.Locate(image.Pt(99, 105))).Class())
	assert.Empty(t, layer.At(layer.Locate(image.Pt(99, 99))).Class())
	for area, want := range map[image.Rectangle]bool{
		image.Rect(100, 100, 120, 110): false, image.Rect(100, 100, 121, 106): true, image.Rect(120, 0, 130, 105): false,
		image.Rect(125, 107, 125, 107): false, image.Rect(-1e9, -1e9, 1e9, 1e9): true,
	} {
		assert.Equal(t, want, layer.Touches(area, "wall"), "%v", area)
		assert.False(t, layer.Touches(area, "lost"))
	}
	assert.Panics(t, func() { tilemap.NewLayer(1<<20, 1<<20, image.Pt(1, 1)) })
}

func TestEmptyLayersAndAbsurdViewsDrawNothing(t *testing.T) {
	screen, dot := gfx.NewScreen(2, 1), gfx.NewSurface(1, 1)
	dot.Fill(1)
	for _, layer := range []*tilemap.Layer{{WrapX: true, WrapY: true}, tilemap.FromPicture(new(gfx.Surface))} {
		layer.Draw(screen, image.Point{}, 0)
		layer.DrawAffine(screen, gfx.Affine{}, 0)
		assert.False(t, layer.Touches(screen.Bounds(), "wall"))
	}
	endless := tilemap.FromPicture(dot)
	endless.WrapX, endless.WrapY = true, true
	for _, absurd := range []float64{math.NaN(), math.Inf(1)} {
		endless.DrawAffine(screen, gfx.Affine{}.Scale(absurd, 1), 0)
		endless.DrawPerspective(screen, tilemap.Camera{Height: 1, X: absurd}, 0)
		endless.DrawPerspective(screen, tilemap.Camera{Height: absurd}, 0)
	}
	endless.DrawPerspective(screen, tilemap.Camera{}, 0)
	assert.Equal(t, "..\n", digits(screen))
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	level, screen, camera := loadLevel(t), gfx.NewScreen(32, 20), image.Point{}
	level.Layers[0].LineScroll = []image.Point{{X: 1}, {X: 2}}
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		camera.X--
		level.Draw(screen, camera, 0)
		level.Layers[1].DrawAffine(screen, gfx.Affine{}.Rotate(float64(camera.X)), 0)
		level.Layers[0].DrawPerspective(screen, tilemap.Camera{Height: 3}, 0)
		level.Layers[1].Touches(screen.Bounds(), "coin")
	}))
}

// BenchmarkLayer fills 320 x 200 pixels in each way, from tiles of 16 x 16 and from one large picture.
func BenchmarkLayer(b *testing.B) {
	c := &trial{Rand: rand.New(rand.NewPCG(1, 0))}
	grid, screen := tilemap.NewLayer(64, 64, image.Pt(16, 16)), gfx.NewScreen(320, 200)
	var tiles []*tilemap.Tile
	for i := range 32 {
		ball := gfx.NewSurface(16, 16)
		ball.FillCircle(image.Pt(8, 8), 6+i, 1)
		tiles = append(tiles, &tilemap.Tile{Sprite: ball.Sprite()})
	}
	for i := range 64 * 64 {
		grid.Set(i%64, i/64, tilemap.Cell{Tile: tiles[c.IntN(len(tiles))]})
	}
	waves := make([]image.Point, 200)
	for y := range waves {
		waves[y].X = y % 7
	}
	run := func(name string, layer *tilemap.Layer) {
		layer.WrapX, layer.WrapY = true, true
		wavy := *layer
		wavy.LineScroll = waves
		for _, way := range []struct {
			name string
			draw func()
		}{
			{"flat", func() { layer.Draw(screen, image.Pt(-13, 5), 0) }},
			{"lines", func() { wavy.Draw(screen, image.Pt(-13, 5), 0) }},
			{"perspective", func() { layer.DrawPerspective(screen, tilemap.Camera{Height: 24, Heading: 30}, 0) }},
		} {
			b.Run(name+"/"+way.name, func(b *testing.B) {
				for b.Loop() {
					way.draw()
				}
			})
		}
	}
	run("tiles", grid)
	run("picture", tilemap.FromPicture(c.noise(gfx.NewSurface(1024, 1024))))
}
