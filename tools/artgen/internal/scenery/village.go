package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

func plaster() *model.Material { return model.Mottled(paint.Sand(), 0.95, 0.08, 6) }
func timber() *model.Material  { return model.Mottled(paint.Earth(), 0.36, 0.08, 3) }
func masonry() *model.Material { return model.Mottled(paint.Stone(), 0.72, 0.1, 9).Coursed(9, 5) }
func pane() *model.Material    { return model.Plain(paint.Water().At(0.3)).Glossy(0.8) }

func roofing(ramp paint.Ramp, tone float64) *model.Material {
	return model.Mottled(ramp, tone, 0.12, 5).Ribbed(model.V(0, 0, 3), 0.72)
}

// gabled returns a building centred on the origin, with its ridge along X and a row of windows in each wall.
func gabled(walls, roof *model.Material, halfLength, halfWidth, eaves float64) model.Mesh {
	ridge := eaves + halfWidth*0.8
	shell := walls.Extrude(-halfLength, halfLength, -halfWidth, 0, halfWidth, 0, halfWidth, eaves, 0, ridge, -halfWidth, eaves)
	slope := roof.Extrude(-halfLength-3, halfLength+3, 0, ridge, halfWidth+3, eaves-2.4, halfWidth+3, eaves-0.4, 0, ridge+2)
	window := model.Join(timber().Box(-4.5, 4.5, 0, 0.4, 8, 17), pane().Box(-2.5, 2.5, 0, 0.6, 9, 16))
	windows := func(half, out float64) model.Mesh {
		count := int(half / 8)
		return window.Move(-7.5*float64(count-1), out, 0).Row(count, model.V(15, 0, 0)).BothSides()
	}
	return model.Join(
		shell.Turn(90), slope.Turn(90).BothSides(),
		roof.Box(-halfLength-3, halfLength+3, -1.2, 1.2, ridge+1, ridge+2.8),
		windows(halfLength, halfWidth), windows(halfWidth, halfLength).Turn(90),
		timber().Box(-4.8, 4.8, halfWidth, halfWidth+0.9, 0, 17),
	)
}

// homestead stands a building in a yard of bare earth, centred on the anchor.
func homestead(building model.Mesh, turn float64) *Prop {
	prop := stand(building.Turn(turn).Scale(1.2, 1.2, 1.2).Move(0, 16, 0)).solid()
	prop.Bed = paint.Generate(paint.Centred(192, 192), trodden(paint.Rect(-22, 6, 22, 26).Grown(36), 16))
	return prop
}

func chimney(x, top float64) model.Mesh {
	return model.Join(masonry().Box(x-3, x+3, -9, -3, 20, top), model.Plain(paint.Gray(0.1)).Box(x-2, x+2, -8, -4, top, top+0.3))
}

// Cottage returns a small house with a tiled roof.
func Cottage() *Prop {
	return homestead(model.Join(gabled(plaster(), roofing(paint.Brick(), 0.62), 32, 20, 26), chimney(14, 50)), -24)
}

// Farmhouse returns a house with a wing.
func Farmhouse() *Prop {
	tiles := roofing(paint.Brick(), 0.52)
	wing := gabled(plaster(), tiles, 22, 16, 24).Turn(90).Move(20, 16, 0)
	return homestead(model.Join(gabled(plaster(), tiles, 42, 20, 28), wing, chimney(-22, 52)).Move(0, -6, 0), -14)
}

// Barn returns a thatched barn with haystacks.
func Barn() *Prop {
	boards := model.Mottled(paint.Brick(), 0.5, 0.1, 4).Ribbed(model.V(3, 3, 0), 0.75)
	haystack := model.Mottled(paint.DryGrass(), 0.9, 0.15, 1.5).Lathe(9, 0, 9, 7, 6, 14, 0, 19)
	barn := gabled(boards, model.Mottled(paint.Sand(), 0.5, 0.16, 1.5), 34, 22, 22)
	return homestead(model.Join(barn, haystack.Move(48, 14, 0), haystack.Move(46, -10, 0)).Move(-8, 0, 0), -62)
}

// Church returns a stone church with a slate spire.
func Church() *Prop {
	slate := roofing(paint.Steel(), 0.46)
	belfry := model.Plain(paint.Gray(0.1)).Box(-3, 3, -13.3, 13.3, 50, 62)
	spire := slate.Loft(square(15, 68), square(8, 80), square(0.4, 112))
	tower := model.Join(masonry().Box(-13, 13, -13, 13, 0, 68), belfry, belfry.Turn(90), spire)
	return homestead(model.Join(gabled(masonry(), slate, 36, 20, 30).Move(12, 0, 0), tower.Move(-35, 0, 0)), -20)
}

func square(half, z float64) []model.Vec {
	return []model.Vec{model.V(-half, -half, z), model.V(half, -half, z), model.V(half, half, z), model.V(-half, half, z)}
}

// Wheat returns a ripe field that tanks drive over.
func Wheat() *Prop { return field(paint.DryGrass().At(0.55), paint.DryGrass().At(0.86), 5, false) }

// Cabbages returns a field of green rows.
func Cabbages() *Prop { return field(paint.Earth().At(0.38), paint.Grass().At(0.78), 10, true) }

// Furrows returns a ploughed field.
func Furrows() *Prop { return field(paint.Earth().At(0.3), paint.Earth().At(0.6), 7, false) }

func field(furrow, crop paint.Color, spacing float64, northSouth bool) *Prop {
	sown := paint.Rect(-104, -72, 104, 72).Grown(8)
	headland := trodden(sown.Grown(3), 8)
	return &Prop{Floor: paint.Generate(paint.Centred(256, 192), func(x, y float64) paint.Dot {
		across := y
		if northSouth {
			across = x
		}
		growth := paint.Noise(63).Fractal(x/30, y/30, 2)
		row := 0.5 + 0.5*math.Sin(2*math.Pi*(across+growth)/spacing) + 0.3*grain(64, x, y) + 0.3*paint.Noise(65).Smooth(x/3, y/3)
		color := furrow.Mix(crop, row).Times(1 + 0.1*growth)
		return paint.Ink(color, sown.Cover(x+2*grain(66, x, y), y+2*grain(67, x, y))).Over(headland(x, y))
	})}
}

// Rampart returns two tiles' length of an old fortress wall, centred on the anchor.
func Rampart(northSouth bool) *Prop {
	merlons := masonry().Box(-29, -19, 13, 18, 28, 35).Row(4, model.V(16, 0, 0))
	mesh := model.Join(
		masonry().Extrude(-32, 32, -22, 0, 22, 0, 18, 28, -18, 28).Turn(90),
		flagstones().Box(-32, 32, -13, 13, 28, 28.3),
		merlons.BothSides(),
	)
	if northSouth {
		mesh = mesh.Turn(90)
	}
	return stand(mesh.Move(0, 8, 0)).classify(terrain.Obstacle, image.Rect(-1, -1, 1, 1))
}

// Bastion returns the round tower in which a rampart ends.
func Bastion() *Prop {
	return stand(roundTower().Move(0, 10, 0)).classify(terrain.Obstacle, image.Rect(-1, -1, 1, 1))
}

func roundTower() model.Mesh {
	mesh := model.Join(masonry().Lathe(35, 0, 30, 38, 33, 42, 33, 46, 27, 46), flagstones().Drum(28, 40, 43))
	for angle := 0.0; angle < 360; angle += 36 {
		mesh = append(mesh, masonry().Box(27, 33, -5, 5, 46, 53).Turn(angle)...)
	}
	return mesh
}

func flagstones() *model.Material {
	return model.Mottled(paint.Stone(), 0.5, 0.1, 4).Ribbed(model.V(8, 0, 0), 0.9).Ribbed(model.V(0, 8, 0), 0.9)
}
