package controls

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/gfx"
)

// DrawRallies shows where each of the player's factories in a world sends new tanks: a dotted way, and a pennant at its end.
func (c *Controls) DrawRallies(screen *gfx.Surface, w *world.World) {
	camera := &c.Battle.Camera
	for i := range w.Outposts {
		if outpost := &w.Outposts[i]; outpost.Owner == w.Me && w.Player(w.Me) != nil {
			rally := camera.ToScreen(outpost.Rally.Centre())
			c.drawDottedWay(screen, camera.ToScreen(outpost.Exit().Centre()), rally)
			c.drawPennant(screen, rally)
		}
	}
}

func (c *Controls) drawDottedWay(screen *gfx.Surface, from, to image.Point) {
	const pitch = 12
	way := to.Sub(from)
	dots := max(way.X, -way.X, way.Y, -way.Y) / pitch
	for i := range dots {
		dot := image.Rect(0, 0, 2, 2).Add(from.Add(way.Mul(i).Div(dots)))
		screen.FillRect(dot.Add(image.Pt(1, 1)), c.Colors.Black)
		screen.FillRect(dot, c.Colors.UnitAqua)
	}
}

func (c *Controls) drawPennant(screen *gfx.Surface, foot image.Point) {
	const pole, cloth = 22, 11
	screen.OutlineEllipse(image.Rect(-7, -3, 9, 4).Add(foot), c.Colors.UnitAqua)
	screen.FillRect(image.Rect(0, -pole, 2, 1).Add(foot), c.Colors.Black)
	screen.VLine(foot.X, foot.Y-pole, foot.Y, c.Colors.White)
	for row := range cloth {
		y, tip := foot.Y-pole+row, foot.X+4+3*min(row, cloth-1-row)
		screen.HLine(foot.X+1, tip+2, y, c.Colors.Black)
		screen.HLine(foot.X+1, tip, y, c.Colors.UnitAqua)
	}
}
