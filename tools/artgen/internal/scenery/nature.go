package scenery

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Growth says how a plant or a rock turns out. It stands on the tile south-east of its anchor.
type Growth struct {
	Seed paint.Noise
	Size float64 // 1 is usual
	East float64 // pixels from the middle of the tile
}

// rooted stands a mesh somewhere near the south edge of one tile, which it blocks.
func (g Growth) rooted(mesh model.Mesh, dice *paint.Dice) *Prop {
	placed := mesh.Scale(g.Size, g.Size, g.Size).Move(16+g.East+dice.Spread(5), 24+dice.Spread(8), 0)
	return stand(placed).classify(terrain.Obstacle, image.Rect(0, 0, 1, 1))
}

func bark() *model.Material { return model.Mottled(paint.Earth(), 0.3, 0.12, 2) }

// Fir returns a conifer.
func Fir(g Growth) *Prop {
	dice := paint.NewDice(g.Seed)
	height, width, tone := dice.Between(50, 68), dice.Between(18, 22), dice.Between(0.58, 0.88)
	mesh := bark().Drum(1.8, 0, height/2)
	const boughs = 170
	for i := range boughs {
		up := math.Pow(float64(i)/boughs, 1.3)
		angle, reach := float64(i)*137.5+dice.Spread(15), (width*(1-up)+1.5)*dice.Between(0.75, 1.1)
		root := model.V(0, 0, paint.Lerp(16, height, up))
		at := func(turn, out, droop float64) model.Vec {
			return root.Add(model.Polar(angle+turn, reach*out)).Sub(model.V(0, 0, reach*droop+2))
		}
		needles := model.Plain(paint.Needles().At(tone + 0.2*up + dice.Spread(0.14)))
		facing := model.Polar(angle, 1).Add(model.V(0, 0, 0.9))
		mesh = append(mesh, needles.Leaf(facing, root, at(-17, 0.68, 0.42), at(0, 1, 0.5), at(17, 0.68, 0.42))...)
	}
	return g.rooted(mesh, dice)
}

// Oak returns a broad-leaved tree in summer.
func Oak(g Growth) *Prop { return broadleaf(g, paint.Grass(), 0.72) }

// Maple returns a broad-leaved tree that has begun to turn.
func Maple(g Growth) *Prop { return broadleaf(g, paint.DryGrass(), 0.72) }

func broadleaf(g Growth, leaves paint.Ramp, tone float64) *Prop {
	dice := paint.NewDice(g.Seed)
	radius, tone := dice.Between(11, 15), tone+dice.Spread(0.14)
	mesh := model.Join(bark().Lathe(3.4, 0, 2, 5, 1.8, 26), foliage(dice, leaves, tone+0.06, 11).Move(0, 0, 24+radius))
	for i := range 7 {
		out := model.Polar(float64(i)*51+dice.Spread(18), radius*dice.Between(0.8, 1.1))
		mesh = append(mesh, foliage(dice, leaves, tone, dice.Between(7.5, 10)).Move(out.X, out.Y*0.85, dice.Between(23, 32))...)
	}
	return g.rooted(mesh, dice)
}

// foliage returns a ball of leaves, lit as a whole but rough at its edge.
func foliage(dice *paint.Dice, leaves paint.Ramp, tone, radius float64) model.Mesh {
	mesh := model.Mottled(leaves, tone-0.15, 0.2, 1.5).Dome(radius*0.88, radius*0.88)
	anyWay := func() model.Vec { return model.V(dice.Spread(1), dice.Spread(1), dice.Spread(1)).Unit() }
	for range int(radius * radius * 2) {
		out := anyWay()
		at := out.Times(radius)
		leaf := model.Plain(leaves.At(tone + 0.1*out.Z + dice.Spread(0.09)))
		corner := func() model.Vec { return at.Add(anyWay().Times(3)).Unit().Times(radius * dice.Between(0.92, 1.06)) }
		mesh = append(mesh, leaf.Leaf(out.Add(anyWay().Times(0.3)), corner(), corner(), corner())...)
	}
	return mesh
}

// Shrubs returns low bushes that tanks drive over.
func Shrubs(g Growth) *Prop {
	dice := paint.NewDice(g.Seed)
	var mesh model.Mesh
	for range 2 + dice.Pick(3) {
		bush := foliage(dice, paint.Grass(), dice.Between(0.6, 0.8), dice.Between(4.5, 8))
		mesh = append(mesh, bush.Move(17+dice.Spread(8), 18+dice.Spread(8), 2)...)
	}
	return stand(mesh)
}

// Crag returns a rock that is larger than its tile, with rubble at its foot.
func Crag(g Growth) *Prop {
	dice := paint.NewDice(g.Seed)
	mesh := boulder(dice, dice.Between(20, 25), dice.Between(14, 30))
	for range 4 {
		at := model.Polar(dice.Between(170, 370), dice.Between(14, 20))
		mesh = append(mesh, boulder(dice, dice.Between(3, 8), dice.Between(4, 10)).Move(at.X, at.Y, 0)...)
	}
	return g.rooted(mesh.Move(0, -4, 0), dice)
}

// Stones returns a few stones that tanks drive over.
func Stones(g Growth) *Prop {
	dice := paint.NewDice(g.Seed)
	var mesh model.Mesh
	for range 3 + dice.Pick(3) {
		mesh = append(mesh, boulder(dice, dice.Between(2.5, 7), dice.Between(2, 6)).Move(17+dice.Spread(9), 17+dice.Spread(9), 0)...)
	}
	return stand(mesh)
}

func boulder(dice *paint.Dice, radius, height float64) model.Mesh {
	noise, tone := paint.Noise(dice.Pick(1000)), dice.Between(0.48, 0.7)
	rock := &model.Material{ColorAt: func(p model.Vec) paint.Color {
		strata := noise.Smooth(p.Z/2.2+p.X/14, p.Y/14)
		stone := paint.Stone().At(tone + 0.08*strata + 0.16*model.Blotches(noise, p, 2))
		return stone.Mix(paint.Grass().At(0.5), paint.Fade(0.1, 0.6, model.Blotches(noise+1, p, 6)+0.3-p.Z/60))
	}}
	const corners = 7
	turn, lean := dice.Between(0, 360), model.Polar(dice.Between(0, 360), 0.3)
	var rings [][]model.Vec
	for _, level := range paint.Path(1, 0, 0.88, 0.45, 0.72, 0.9, 0.5, 1) {
		var ring []model.Vec
		for i := range corners {
			at := model.Polar(turn+360*float64(i)/corners+dice.Spread(12), radius*level.X*dice.Between(0.8, 1.1))
			at.Z = level.Y * (height*dice.Between(0.92, 1.08) + at.X*lean.X + at.Y*lean.Y)
			ring = append(ring, at)
		}
		rings = append(rings, ring)
	}
	return rock.Loft(rings...)
}
