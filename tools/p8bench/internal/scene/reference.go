package scene

import (
	"crypto/sha256"
	"encoding/hex"
	"image"

	"github.com/panzer8/panzer8/game/terrain"
)

// Reference draws a frame of a part over its backdrop in the plainest way, one pixel at a time.
// It returns the indices row by row, and how many pixels the part itself wrote.
func (s *Scene) Reference(part Part, frame int) (indices []byte, written int) {
	screen := image.NewGray(image.Rectangle{Max: s.Size})
	for _, tile := range s.Tiles() {
		for i, index := range tile.Pixels {
			if p := tile.At.Add(image.Pt(i%terrain.TileSize, i/terrain.TileSize)); p.In(screen.Rect) {
				screen.Pix[screen.PixOffset(p.X, p.Y)] = index
			}
		}
	}
	if part == Expand {
		drawBlits(screen, s.Blits(Frame, frame))
	}
	written = drawBlits(screen, s.Blits(part, frame))
	for _, wholeScreen := range []Part{Terrain, Expand} {
		if part.Has(wholeScreen) {
			written += len(screen.Pix)
		}
	}
	return screen.Pix, written
}

func drawBlits(screen *image.Gray, blits []Blit) (written int) {
	for _, blit := range blits {
		for run := range blit.Sprite.Runs() {
			for i, index := range run.Pixels {
				p := blit.At.Add(image.Pt(run.X+i, run.Y))
				if !p.In(screen.Rect) {
					continue
				}
				pixel := &screen.Pix[screen.PixOffset(p.X, p.Y)]
				if blit.Table != nil {
					index = blit.Table[index][*pixel]
				}
				*pixel = index
				written++
			}
		}
	}
	return written
}

// Hash returns the SHA-256 of the indices of a part's frames, one after another. It takes one frame in every so many.
func Hash(part Part, every int, indices func(frame int) []byte) string {
	hash := sha256.New()
	for frame := 0; frame < part.Frames(); frame += every {
		hash.Write(indices(frame))
	}
	return hex.EncodeToString(hash.Sum(nil))
}
