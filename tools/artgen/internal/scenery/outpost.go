package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// The middle lines of an outpost's walls, in pixels from its anchor. Each runs along the middle of a row of tiles.
const (
	westWall, eastWall   = -368, 336
	northWall, southWall = -136, 248
)

// Outpost returns a walled base, anchored at the north-west corner of the outpost's location.
// It has a gate on every side, so that no direction of attack is favoured.
func Outpost() *Prop {
	prop := stand(model.Join(
		perimeter(),
		workshops().Move(-120, -10, 0), assemblyHall().Move(32, -14, 0), headquarters().Move(136, -66, 0),
		fuelDepot().Move(-296, -50, 0), stores().Move(-256, 200, 0), stores().Turn(180).Move(250, 204, 0),
	))
	prop.classify(terrain.Road, image.Rect(-12, -5, 11, 8)).solid()
	yard := paint.Rect(westWall, northWall, eastWall, southWall)
	approaches := paint.Union(
		paint.Stroke(70, -420, 104, 390, 72), paint.Stroke(70, 240, -190, 240, 0), paint.Stroke(100, 48, 0, 48, 290))
	prop.Bed = paint.Generate(image.Rect(-512, -288, 480, 384), trodden(paint.Union(yard.Grown(22), approaches), 26))
	prop.Floor = apron()
	return prop
}

// apron returns the concrete of the yard, with the capture pad and the lane from the factory door.
func apron() *paint.Picture {
	const slab = 32
	paved := paint.Union(paint.Rect(-352, -112, 320, 160), paint.Rect(-32, 0, 128, 256), paint.Rect(192, -144, 288, 0))
	picture := paint.Generate(image.Rect(-352, -144, 320, 256), func(x, y float64) paint.Dot {
		column, row := math.Floor(x/slab), math.Floor(y/slab)
		level := 0.52 + 0.025*grain(80, column, row) + 0.05*paint.Noise(81).Fractal(x/40, y/30, 3) + 0.025*grain(82, x, y)
		if x-column*slab < 1 || y-row*slab < 1 {
			level -= 0.1
		}
		oil := paint.Fade(0.42, 0.7, paint.Noise(83).Fractal(x/22, y/16, 3))
		dust := paint.Fade(-22, 6, paved(x, y)+18*paint.Noise(84).Fractal(x/20, y/20, 3))
		return paint.Ink(paint.Stone().At(level-0.14*oil), paved.Cover(x, y)*(1-0.8*dust))
	})

	yellow, white := paint.Fire().At(0.8).Times(0.9), paint.Stone().At(1)
	lane := paint.Union(paint.Stroke(2, 6, 44, 6, 236), paint.Stroke(2, 90, 44, 90, 236))
	chevron := paint.Stroke(4, 32, 0, 48, 12, 64, 0)
	picture.Fill(paint.Union(lane, chevron.Moved(0, 150), chevron.Moved(0, 174), chevron.Moved(0, 198)), yellow)

	pad := terrain.Outpost{}.Pad()
	middle := pad.Min.Add(pad.Max).Div(2)
	marks := paint.NewPicture(paint.Centred(112, 112))
	marks.Fill(paint.Disc(0, 0, 52), paint.Stone().At(0.75))
	marks.Fill(paint.Disc(0, 0, 49), paint.Steel().At(0.24))
	marks.Fill(paint.Disc(0, 0, 41).Outline(4), yellow)
	marks.Fill(paint.Union(paint.Rect(-16, -20, -9, 20), paint.Rect(9, -20, 16, 20), paint.Rect(-9, -3, 9, 3)), white)
	marks.Fill(paint.Disc(36, 36, 4.5).Fourfold(), paint.Gray(0.1))
	marks.Fill(paint.Disc(36, 36, 3).Fourfold(), paint.Hex(0xff3020))
	picture.Draw(marks, middle)
	return picture
}

func concrete() *model.Material { return model.Mottled(paint.Stone(), 0.78, 0.08, 7) }

func hazardStripes() *model.Material {
	return model.Plain(paint.Fire().At(0.8)).Ribbed(model.V(5, 0, 5), 0.12)
}

// perimeter returns the walls, with a watchtower at each corner and a post on either side of each gate.
func perimeter() model.Mesh {
	var mesh model.Mesh
	corners := []struct{ x, y, towardX, towardY float64 }{ // a corner, and where its two walls end at a gate
		{westWall, northWall, 176, 24},
		{eastWall, northWall, 304, -8},
		{westWall, southWall, -48, 184},
		{eastWall, southWall, 144, 152},
	}
	post := model.Join(concrete().Box(-11, 11, -11, 11, 0, 24), hazardStripes().Box(-11.5, 11.5, -11.5, 11.5, 12, 20),
		model.Plain(paint.Hex(0xff3020)).Dome(3.5, 4).Move(0, 0, 24))
	for _, c := range corners {
		mesh = model.Join(mesh,
			wall(min(c.x, c.towardX), max(c.x, c.towardX)).Move(0, c.y, 0),
			wall(min(c.y, c.towardY), max(c.y, c.towardY)).Turn(-90).Move(c.x, 0, 0),
			post.Move(c.towardX, c.y, 0), post.Move(c.x, c.towardY, 0), watchtower().Move(c.x, c.y, 0))
	}
	return mesh
}

// wall returns a buttressed wall along the X axis.
func wall(from, to float64) model.Mesh {
	section := func(half, foot, height float64) model.Mesh {
		return concrete().Extrude(-half, half, -foot, 0, foot, 0, foot-3, height, 3-foot, height).Turn(90)
	}
	buttresses := section(2.5, 10, 21).Move(from+32, 0, 0).Row(int((to-from-8)/32), model.V(32, 0, 0))
	return model.Join(section((to-from)/2, 7.5, 19).Move((from+to)/2, 0, 0), buttresses)
}

func watchtower() model.Mesh {
	return model.Join(
		concrete().Loft(square(17, 0), square(13, 34), square(17, 38), square(17, 42)),
		pane().Box(-14, 14, -14, 14, 42, 52),
		roofing(paint.Brick(), 0.55).Loft(square(18, 52), square(1, 64)),
	)
}
