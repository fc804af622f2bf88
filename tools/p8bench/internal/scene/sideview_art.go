package scene

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// A sidePainter paints the side-scroller's art. The shapes are the same with any palette, and none uses index 0.
type sidePainter struct {
	colors *palette.Palette
	dice   dice
}

func (p *sidePainter) color(r, g, b uint8) palette.Index {
	return p.colors.NearestOpaque(palette.RGB{R: r, G: g, B: b})
}

func paintSideview(colors *palette.Palette) *Sideview {
	p := &sidePainter{colors: colors}
	side := &Sideview{
		Layers: []SideLayer{newSideLayer(0.25, p.sky), newSideLayer(0.5, p.hills), newSideLayer(1, p.ground)},
		teams:  []*gfx.Remap{nil},
	}
	coat := p.color(220, 40, 40)
	for _, team := range []palette.Index{p.color(240, 220, 60), p.color(60, 200, 220), p.color(200, 80, 200)} {
		side.teams = append(side.teams, gfx.RemapOnly(map[palette.Index]palette.Index{coat: team}))
	}
	for look := range 16 {
		side.looks = append(side.looks, p.creature(look/4, look%4, coat))
	}
	return side
}

func newSideLayer(parallax float64, paint func(*gfx.Surface)) SideLayer {
	layer := SideLayer{Picture: gfx.NewSurface(layerColumns*SideTile, layerRows*SideTile), Parallax: parallax}
	paint(layer.Picture)
	type tilePixels [SideTile * SideTile]palette.Index
	known := map[tilePixels]*gfx.Sprite{{}: nil}
	for i := range layerRows * layerColumns {
		column, row := i%layerColumns, i/layerColumns
		tile := layer.Picture.Sub(image.Rect(0, 0, SideTile, SideTile).Add(image.Pt(column, row).Mul(SideTile))).Sprite()
		pixels, _ := tile.Unpacked()
		if _, found := known[tilePixels(pixels)]; !found {
			known[tilePixels(pixels)] = tile
		}
		layer.Tiles[row][column] = known[tilePixels(pixels)]
	}
	return layer
}

func (p *sidePainter) sky(s *gfx.Surface) {
	s.DitherGradient(s.Bounds(), p.color(30, 50, 130), p.color(80, 130, 200), p.color(200, 200, 220))
	for x := 0; x < s.Width(); x += 80 {
		s.FillEllipse(image.Rect(0, 0, 64, 16).Add(image.Pt(x, SideTile*p.dice.roll(6))), p.color(255, 255, 255))
	}
}

func (p *sidePainter) hills(s *gfx.Surface) {
	for x := 0; x < s.Width(); x += 160 {
		top := 48 + SideTile*p.dice.roll(4)
		peak := []image.Point{{x, s.Height()}, {x, top + 80}, {x + 80, top}, {x + 160, top + 80}, {x + 160, s.Height()}}
		s.FillPolygon(peak, p.color(70, 90, 80))
		s.DitherPolygon(peak[2:], p.color(40, 60, 50), 0.5)
	}
}

func (p *sidePainter) ground(s *gfx.Surface) {
	earth := func(area image.Rectangle) {
		s.FillRect(area, p.color(120, 80, 40))
		s.DitherRect(area, p.color(80, 50, 20), 0.25)
		s.FillRect(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+4), p.color(60, 160, 50))
	}
	floor := s.Height() - 3*SideTile
	earth(image.Rect(0, floor, s.Width(), s.Height()))
	for x := 0; x < s.Width(); x += 128 {
		earth(image.Rect(0, 0, 64, SideTile).Add(image.Pt(x+64, SideTile*(2+p.dice.roll(6)))))
		s.FillRect(image.Rect(x+29, floor-24, x+35, floor), p.color(80, 50, 20))
		s.FillCircle(image.Pt(x+32, floor-40), 20, p.color(30, 120, 40))
	}
}

// creature returns one step of a walk. It covers about two thirds of its frame.
func (p *sidePainter) creature(kind, step int, coat palette.Index) *gfx.Sprite {
	s, dark := gfx.NewSurface(SideTile, SideTile), p.color(20, 20, 20)
	s.FillRect(image.Rect(2+step, 9, 5+step, SideTile), dark)
	s.FillRect(image.Rect(11-step, 9, 14-step, SideTile), dark)
	body := image.Rect(kind%2, kind/2, SideTile-kind%2, 13)
	s.FillEllipse(body, coat)
	s.OutlineEllipse(body, dark)
	s.FillCircle(image.Pt(11, 5), 1, p.color(255, 255, 255))
	return s.Sprite()
}
