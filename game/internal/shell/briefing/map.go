package briefing

import (
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Map is a whole level as a small picture, on which places can be marked.
type Map struct {
	theme   *ui.Theme
	picture *gfx.Surface
	tiles   image.Point
	fault   string // why there is no picture
}

// Survey draws a map of any data set to fit a square, in the colours of a theme.
func Survey(set *data.Set, name string, side int, theme *ui.Theme) *Map {
	level, err := set.Level(name)
	var colors *palette.Palette
	if err == nil {
		colors, err = set.Palette()
	}
	if err != nil {
		return &Map{theme: theme, fault: kit.Sentence(err.Error())}
	}
	tiles := image.Pt(level.Map.Width, level.Map.Height)
	size := tiles.Mul(side).Div(max(tiles.X, tiles.Y))
	return &Map{theme: theme, tiles: tiles, picture: shrink(level, colors, image.Pt(max(size.X, 1), max(size.Y, 1)), theme.Palette)}
}

// shrink gives each pixel the mean of a few of the ground's, so that roads and walls show without the noise of their texture.
func shrink(level *terrain.Level, from *palette.Palette, size image.Point, to *palette.Palette) *gfx.Surface {
	const grid, coarse = 3, 0xFC // samples along a pixel's side; the bits of a channel that are told apart
	picture, nearest := gfx.NewSurface(size.X, size.Y), map[palette.RGB]palette.Index{}
	along := func(sample, pixels, tiles int) (tile, within int) {
		at := (2*sample + 1) * tiles * terrain.TileSize / (2 * grid * pixels)
		return at / terrain.TileSize, at % terrain.TileSize
	}
	for y := range size.Y {
		for x := range size.X {
			var r, g, b int
			for i := range grid * grid {
				column, right := along(x*grid+i%grid, size.X, level.Map.Width)
				row, down := along(y*grid+i/grid, size.Y, level.Map.Height)
				art := level.Tileset.Tiles[level.Map.At(terrain.Tile{X: column, Y: row})]
				color := from[art.Pixels[down*terrain.TileSize+right]]
				r, g, b = r+int(color.R), g+int(color.G), b+int(color.B)
			}
			mean := func(sum int) uint8 { return uint8(sum/(grid*grid)) & coarse }
			color := palette.RGB{R: mean(r), G: mean(g), B: mean(b)}
			if nearest[color] == 0 {
				nearest[color] = to.NearestOpaque(color)
			}
			picture.Set(x, y, nearest[color])
		}
	}
	return picture
}

// Paint draws the map in the middle of a surface, with some places marked and others pointed out.
func (m *Map) Paint(dst *gfx.Surface, marked, pointed []mission.Place) {
	colors := m.theme.Colors
	dst.Fill(colors.Black)
	if m.picture == nil {
		(&ui.Label{Rect: dst.Bounds().Inset(kit.PaperMargin), Text: m.fault, Color: colors.Yellow}).Draw(dst, m.theme, ui.State{})
		return
	}
	dst.Blit(m.picture, m.corner(dst))
	dst.OutlineRect(dst.Bounds(), colors.Black)
	for _, place := range marked {
		m.ring(dst, place, 1, colors.White)
	}
	for _, place := range pointed {
		m.ring(dst, place, 3, colors.Yellow)
	}
	names := labeller{dst: dst, theme: m.theme, written: map[string]bool{}}
	for _, place := range pointed { // first, so that they get the best spots
		names.write(place, m.spot(dst, place), colors.Yellow)
	}
	for _, place := range marked {
		names.write(place, m.spot(dst, place), colors.White)
	}
}

func (m *Map) corner(dst *gfx.Surface) image.Point { return dst.Size().Sub(m.picture.Size()).Div(2) }

// spot returns the square round a place's ring.
func (m *Map) spot(dst *gfx.Surface, place mission.Place) image.Rectangle {
	const smallest, largest = 6, 48
	size := m.picture.Size()
	centre := m.corner(dst).Add(image.Pt((2*place.Tile.X+1)*size.X/(2*m.tiles.X), (2*place.Tile.Y+1)*size.Y/(2*m.tiles.Y)))
	return image.Rectangle{Min: centre, Max: centre}.Inset(-min(max(place.Radius*size.X/m.tiles.X, smallest), largest))
}

func (m *Map) ring(dst *gfx.Surface, place mission.Place, thickness int, color palette.Index) {
	spot := m.spot(dst, place)
	centre, radius := spot.Min.Add(spot.Max).Div(2), spot.Dx()/2
	dst.OutlineCircle(centre, radius+1, m.theme.Colors.Black)
	dst.OutlineCircle(centre, radius-thickness, m.theme.Colors.Black)
	for inward := range thickness {
		dst.OutlineCircle(centre, radius-inward, color)
	}
}

// labeller writes the labels of places where they hide no other.
type labeller struct {
	dst     *gfx.Surface
	theme   *ui.Theme
	taken   []image.Rectangle
	written map[string]bool // by the place's name
}

func (l *labeller) write(place mission.Place, spot image.Rectangle, color palette.Index) {
	const gap = 3
	if place.Label == "" || l.written[place.Name] {
		return
	}
	l.written[place.Name] = true
	room := l.dst.Bounds().Inset(gap)
	text := l.theme.Font.Fit(place.Label, room.Dx())
	size, middle := l.theme.Font.Measure(text), spot.Min.Add(spot.Max).Div(2)
	left, top := min(max(middle.X-size.X/2, room.Min.X), room.Max.X-size.X), middle.Y-size.Y/2
	for _, at := range []image.Point{{left, spot.Max.Y + gap}, {left, spot.Min.Y - gap - size.Y}, {spot.Max.X + gap, top}, {spot.Min.X - gap - size.X, top}} {
		if box := (image.Rectangle{Min: at, Max: at.Add(size)}); box.In(room) && l.isFree(box) {
			l.taken = append(l.taken, box.Inset(-2))
			l.theme.Font.DrawOutlined(l.dst, at, text, color, l.theme.Colors.Black)
			return
		}
	}
}

func (l *labeller) isFree(box image.Rectangle) bool {
	return !slices.ContainsFunc(l.taken, box.Overlaps)
}
