package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Cornered returns a prop that keeps to the four tiles round its anchor, and blocks them: what a Wang set by corners needs.
// Its body is moved by the given number of pixels from their middle, or as far as it fits.
func (p *Prop) Cornered(east, south int) *Prop {
	const reach = terrain.TileSize
	var body image.Rectangle
	for y := p.Body.Rect.Min.Y; y < p.Body.Rect.Max.Y; y++ {
		for x := p.Body.Rect.Min.X; x < p.Body.Rect.Max.X; x++ {
			if p.Body.At(x, y).Cover > 0.3 {
				body = body.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	fit := func(wish, size int) int { play := max(reach-size/2-1, 0); return min(max(wish, -play), play) }
	shift := image.Pt(fit(east, body.Dx()), fit(south, body.Dy())).Sub(body.Min.Add(body.Max).Div(2))
	cornered := &Prop{Shadow: paint.NewPicture(paint.Centred(2*reach, 2*reach)), Body: paint.NewPicture(paint.Centred(2*reach, 2*reach))}
	cornered.Body.Draw(p.Body, shift)
	cornered.Shadow.Draw(p.Shadow, shift)
	cornered.Shadow.Retouch(func(x, y float64, old paint.Dot) paint.Dot {
		return paint.Ink(paint.Color{}, old.Cover*paint.Fade(reach, reach-5, max(math.Abs(x), math.Abs(y))))
	})
	return cornered.classify(terrain.Obstacle, image.Rect(-1, -1, 1, 1))
}

// WallBlock returns one tile's length of a fortress wall. Blocks that stand side by side merge, whichever way they run.
func WallBlock() *Prop {
	mesh := model.Join(masonry().Box(-16.5, 16.5, -16.5, 16.5, 0, 24), flagstones().Box(-16.5, 16.5, -16.5, 16.5, 24, 24.3))
	for turn := 0.0; turn < 360; turn += 90 {
		mesh = append(mesh, masonry().Box(10, 16.5, 10, 16.5, 24, 30).Turn(turn)...)
	}
	return stand(mesh).Cornered(0, 0)
}

// WallTower returns the round tower that goes with WallBlock.
func WallTower() *Prop { return stand(roundTower().Scale(0.68, 0.66, 0.56)).Cornered(0, 0) }
