package collage

import (
	"cmp"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/palette"
)

const px = terrain.TileSize

// eye judges tiles by how far their colours are from grass.
type eye struct {
	set      *terrain.Tileset
	colors   *palette.Palette
	grass    terrain.TileNumber
	tint     [palette.Size][3]int32 // each colour less the grass's mean
	contrast []int                  // of each tile
	grain    int                    // the most contrast that grass has
}

func newEye(set *terrain.Tileset, colors *palette.Palette, grass []terrain.TileNumber) *eye {
	e := &eye{set: set, colors: colors, grass: grass[0], contrast: make([]int, len(set.Tiles))}
	var r, g, b int64
	for _, number := range grass {
		for _, index := range set.Tiles[number].Pixels {
			r, g, b = r+int64(colors[index].R), g+int64(colors[index].G), b+int64(colors[index].B)
		}
	}
	pixels := int64(len(grass) * px * px)
	for i, c := range colors {
		e.tint[i] = [3]int32{int32(int64(c.R) - r/pixels), int32(int64(c.G) - g/pixels), int32(int64(c.B) - b/pixels)}
	}
	const patch = 8
	for number := range e.contrast {
		for at := range lattice.Places(px/patch, px/patch) {
			area := image.Rect(0, 0, patch, patch).Add(image.Point(at).Mul(patch))
			e.contrast[number] = max(e.contrast[number], e.fromGrass(terrain.TileNumber(number), area))
		}
	}
	for _, number := range grass {
		e.grain = max(e.grain, e.contrast[number])
	}
	return e
}

// fromGrass returns how far the mean colour of an area of a tile is from the grass's.
func (e *eye) fromGrass(number terrain.TileNumber, area image.Rectangle) int {
	var r, g, b int32
	pixels := e.set.Tiles[number].Pixels
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, index := range pixels[y*px+area.Min.X : y*px+area.Max.X] {
			tint := &e.tint[index]
			r, g, b = r+tint[0], g+tint[1], b+tint[2]
		}
	}
	return (lattice.Abs(int(r)) + lattice.Abs(int(g)) + lattice.Abs(int(b))) / (area.Dx() * area.Dy())
}

// plainestBlocked returns at most so many tiles that block, though they look like grass.
func (e *eye) plainestBlocked(most int) (numbers []terrain.TileNumber) {
	for number, art := range e.set.Tiles {
		if art.Class == terrain.Obstacle && e.contrast[number] <= e.grain {
			numbers = append(numbers, terrain.TileNumber(number))
		}
	}
	slices.SortStableFunc(numbers, func(a, b terrain.TileNumber) int { return cmp.Compare(e.contrast[a], e.contrast[b]) })
	return numbers[:min(len(numbers), most)]
}

// cutOut makes a piece of a stamp. Plain tiles stay part of it only where it surrounds them.
func (e *eye) cutOut(s *sketch.Stamp) *piece {
	p := &piece{Grid: lattice.Fill(len(s.Tiles[0]), len(s.Tiles), func(at terrain.Tile) part {
		number := e.grass
		if known := s.Tiles[at.Y][at.X]; known >= 0 {
			number = terrain.TileNumber(known)
		}
		return part{at, number, e.set.Tiles[number].Class, true}
	})}
	var trim func(at terrain.Tile)
	trim = func(at terrain.Tile) {
		if here := p.At(at); p.Contains(at) && here.shows && e.contrast[here.number] <= e.grain {
			here.shows = false
			p.Set(at, here)
			for _, side := range sides() {
				trim(at.Add(side.Offset()))
			}
		}
	}
	for _, side := range sides() {
		for _, part := range p.edge(side) {
			trim(part.at)
		}
	}
	p.parts = slices.DeleteFunc(slices.Clone(p.Cells), func(p part) bool { return !p.shows })
	slices.SortStableFunc(p.parts, func(a, b part) int { return cmp.Compare(b.at.Steps(p.middle()), a.at.Steps(p.middle())) })
	return p
}

// rim returns the outermost pixels of a stretch of a tile's side.
func rim(side terrain.Direction, from, to int) image.Rectangle {
	const depth = 2
	out := 0
	if side == terrain.East || side == terrain.South {
		out = px - depth
	}
	if isLevel(side) {
		return image.Rect(out, from, out+depth, to)
	}
	return image.Rect(from, out, to, out+depth)
}

// cut returns how sharply a side of a piece would stand out against grass.
func (e *eye) cut(p *piece, side terrain.Direction) (sum int) {
	for _, part := range p.edge(side) {
		sum += max(e.fromGrass(part.number, rim(side, 0, px))-e.grain, 0)
	}
	return sum
}

// standsAlone reports whether a piece fades into grass on every side, unlike one that is meant to go on in another.
func (e *eye) standsAlone(p *piece) bool {
	all := sides()
	return !slices.ContainsFunc(all[:], func(side terrain.Direction) bool { return e.cut(p, side) > e.grain })
}

// pixelsThat counts the pixels in an area of a tile whose colour passes a test.
func (e *eye) pixelsThat(is func(r, g, b int) bool, number terrain.TileNumber, area image.Rectangle) (count int) {
	for at := range lattice.Places(area.Dx(), area.Dy()) {
		if c := e.colors[e.set.Tiles[number].Pixels[(area.Min.Y+at.Y)*px+area.Min.X+at.X]]; is(int(c.R), int(c.G), int(c.B)) {
			count++
		}
	}
	return count
}

func isRed(r, g, _ int) bool  { return r > 40 && 5*r > 8*g }
func isBlue(r, g, b int) bool { return b > g && b > r }

func (e *eye) percentRed(p *piece) int {
	red := 0
	for _, part := range p.parts {
		red += e.pixelsThat(isRed, part.number, image.Rect(0, 0, px, px))
	}
	return 100 * red / (len(p.parts) * px * px)
}

// mouth is where a river leaves a piece.
type mouth struct {
	side  terrain.Direction
	at    terrain.Pixel // its middle
	width int           // in pixels
}

// mouths returns the stretches of a piece's sides that are blue.
func (e *eye) mouths(p *piece) (mouths []mouth) {
	const step, narrowest = 4, 20
	for _, side := range sides() {
		var wet []int // how far along the side
		for i, part := range p.edge(side) {
			for from := 0; from < px; from += step {
				if area := rim(side, from, from+step); 4*e.pixelsThat(isBlue, part.number, area) > 3*area.Dx()*area.Dy() {
					wet = append(wet, i*px+from)
				}
			}
		}
		if len(wet)*step < narrowest {
			continue
		}
		from, to := wet[0], wet[len(wet)-1]+step
		at := terrain.Pixel{X: (from + to) / 2, Y: max(side.Offset().Y, 0) * p.Height * px}
		if isLevel(side) {
			at = terrain.Pixel{X: max(side.Offset().X, 0) * p.Width * px, Y: (from + to) / 2}
		}
		mouths = append(mouths, mouth{side, at, to - from})
	}
	return mouths
}
