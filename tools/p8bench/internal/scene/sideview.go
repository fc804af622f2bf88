package scene

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
)

// The measures of the part Parallax, which no option changes.
const (
	SideTile = 16 // the side of a tile, and of an actor

	sideWidth, sideHeight = 320, 200
	layerColumns          = 40
	layerRows             = (sideHeight + SideTile - 1) / SideTile
	actorCount            = 500
)

// Sideview is what the part Parallax draws: a side-scroller's three layers of tiles, and a crowd in front of them.
type Sideview struct {
	Layers []SideLayer // from the back, whose layer has no holes
	looks  []*gfx.Sprite
	teams  []*gfx.Remap
}

// SideLayer is a picture that repeats sideways, both whole and as tiles.
type SideLayer struct {
	Picture  *gfx.Surface
	Tiles    [layerRows][layerColumns]*gfx.Sprite // nil where the picture is blank; equal tiles are one sprite
	Parallax float64
}

// Actor is one of the crowd in one frame.
type Actor struct {
	Sprite *gfx.Sprite
	Flip   gfx.Flip
	Team   *gfx.Remap // nil for the sprite's own colours
	At     image.Point
}

// For returns the scene in which a part is timed: s itself, unless the part has a screen of its own.
func (s *Scene) For(part Part) *Scene {
	if part != Parallax {
		return s
	}
	side := New(s.Assets, image.Pt(sideWidth, sideHeight), 0, s.Seed)
	side.Sideview = paintSideview(s.Palette)
	return side
}

// SideCamera returns how far to the right the camera is. The frames meet many alignments, and the seam of each layer.
func SideCamera(frame int) int { return 13 + 347*frame }

// Scroll returns the column of the picture that is at the screen's left edge.
func (l *SideLayer) Scroll(frame int) int {
	return int(float64(SideCamera(frame))*l.Parallax) % l.Picture.Width()
}

// Actors returns the crowd of a frame. Half of it faces left, three quarters are recoloured, and some cross the screen's edges.
func (s *Scene) Actors(frame int) []Actor {
	dice, actors, side := dice(s.Seed), make([]Actor, actorCount), s.Sideview
	for i := range actors {
		actors[i] = Actor{
			Sprite: side.looks[(dice.roll(len(side.looks))+frame)%len(side.looks)],
			Flip:   gfx.Flip(dice.roll(2)) * gfx.FlipX,
			Team:   side.teams[dice.roll(len(side.teams))],
			At:     image.Pt(dice.roll(s.Size.X)+2*frame, dice.roll(s.Size.Y)+frame).Sub(image.Pt(SideTile/2, SideTile/2)),
		}
	}
	return actors
}

// ActorBlits returns the crowd with its flips and colours made beforehand.
func (s *Scene) ActorBlits(frame int) (blits []Blit) {
	for _, actor := range s.Actors(frame) {
		blits = append(blits, Blit{Sprite: actor.Sprite.Flipped(actor.Flip).Remapped(actor.Team).Spans(), At: actor.At})
	}
	return blits
}

// sideBlits returns each tile in view, layer by layer, and then the crowd.
func (s *Scene) sideBlits(frame int) (blits []Blit) {
	for i := range s.Sideview.Layers {
		layer := &s.Sideview.Layers[i]
		scroll := layer.Scroll(frame)
		for row := range layerRows {
			for column := scroll / SideTile; column*SideTile < scroll+s.Size.X; column++ {
				if tile := layer.Tiles[row][column%layerColumns]; tile != nil {
					blits = append(blits, Blit{Sprite: tile.Spans(), At: image.Pt(column*SideTile-scroll, row*SideTile)})
				}
			}
		}
	}
	return append(blits, s.ActorBlits(frame)...)
}
