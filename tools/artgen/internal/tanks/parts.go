package tanks

import (
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// workshop holds the materials that one vehicle is built from, and makes the parts that vehicles have in common.
type workshop struct {
	body, trim                                *model.Material // camouflaged, and plain in a darker shade
	iron, black, glass, white, red, tarpaulin *model.Material
}

// newWorkshop mixes a camouflage from a ramp: patches of a darker shade on a light ground, dusty near the tracks.
// Both liveries are lighter than any ground, so that vehicles stand out.
func newWorkshop(livery paint.Ramp, light, dark float64) *workshop {
	camouflage := func(p model.Vec) paint.Color {
		level := paint.Lerp(light, dark, paint.Fade(0.1, 0.18, model.Blotches(7, p, 7)))
		return livery.At(level+0.06*model.Blotches(8, p, 0.9)).Mix(paint.Earth().At(0.5), 0.6*paint.Fade(6, 1, p.Z))
	}
	return &workshop{
		body:      &model.Material{ColorAt: camouflage, Gloss: 0.3},
		trim:      model.Plain(livery.At(dark - 0.06)).Glossy(0.3),
		iron:      model.Plain(paint.Steel().At(0.36)).Glossy(0.6),
		black:     model.Plain(paint.Gray(0.12)),
		glass:     model.Plain(paint.Hex(0x3c88c8)).Glossy(1),
		white:     model.Plain(paint.Gray(0.95)).Glossy(0.3),
		red:       model.Plain(paint.Hex(0xd82818)).Glossy(0.3),
		tarpaulin: model.Mottled(paint.Earth(), 0.6, 0.15, 1.5),
	}
}

func sandWorkshop() *workshop  { return newWorkshop(paint.Sand(), 0.72, 0.46) }
func steelWorkshop() *workshop { return newWorkshop(paint.Steel(), 0.72, 0.52) }

// axle lays an upright round part on its side, with its top facing south.
func axle(part model.Mesh) model.Mesh { return part.Pitch(-90).Turn(-90) }

// tracks returns a pair of tracks from back to front, whose outer edges are the given distance from the middle.
func (w *workshop) tracks(back, front, outer, width, height float64) model.Mesh {
	links := model.Plain(paint.Stone().At(0.36)).Ribbed(model.V(2.2, 0, 1.1), 0.35)
	belt := links.Extrude(outer-width, outer,
		back+3.5, 0, front-4, 0, front, height*0.6, front-1.2, height, back+1, height, back, height*0.55)
	radius := height * 0.38
	count := int((front - back - 4) / (2*radius + 0.5))
	pitch := (front - back - 5 - 2*radius) / float64(count-1)
	wheel := axle(model.Join(w.trim.Drum(radius, 0, 0.5), w.black.Drum(radius*0.35, 0, 0.8)))
	gap := w.black.Box(back+2.5, front-3, outer, outer+0.1, 0.8, height-0.8)
	return model.Join(belt, gap, wheel.Move(back+2.5+radius, outer, radius+0.5).Row(count, model.V(pitch, 0, 0))).BothSides()
}

// wheels returns a pair of tyres at each of the given places along the vehicle.
func (w *workshop) wheels(radius, outer float64, places ...float64) model.Mesh {
	tyre := model.Plain(paint.Gray(0.19)).Lathe(0, -4, radius, -4, radius, -0.8, radius-0.8, 0, 0, 0)
	wheel := axle(model.Join(tyre, w.trim.Drum(radius*0.5, 0, 0.4)))
	var all model.Mesh
	for _, x := range places {
		all = append(all, wheel.Move(x, outer, radius)...)
	}
	return all.BothSides()
}

// gun returns a barrel that starts at the origin, with a sleeve and a dark muzzle.
func (w *workshop) gun(length, radius float64) model.Mesh {
	return model.Join(
		w.trim.Tube(radius*1.55, 0, length*0.2),
		w.body.Tube(radius, 0, length),
		w.trim.Tube(radius*1.3, length*0.52, length*0.66),
		w.iron.Tube(radius*1.4, length-3, length),
		w.black.Tube(radius*0.8, length, length+0.1),
	)
}

// cupola returns a commander's hatch that stands on z = 0.
func (w *workshop) cupola(radius float64) model.Mesh {
	return model.Join(w.iron.Drum(radius, 0, 1.2), w.body.Dome(radius*0.85, 1).Move(0, 0, 1.2))
}

// grille returns the louvres over an engine.
func (w *workshop) grille(back, front, halfWidth, z float64) model.Mesh {
	return w.iron.Ribbed(model.V(2.2, 0, 0), 0.25).Box(back, front, 0.8, halfWidth, z, z+0.5).BothSides()
}

// lamps returns a pair of headlights.
func (w *workshop) lamps(x, y, z float64) model.Mesh {
	return model.Join(w.black.Tube(1.1, -1.5, 0), w.white.Tube(0.9, 0, 0.5)).Move(x, y, z).BothSides()
}

func (w *workshop) aerial(x, y, z float64) model.Mesh {
	return w.black.Beam(0.45, model.V(x, y, z), model.V(x-2, y, z+10))
}

// drums returns two spare fuel drums across a vehicle's tail.
func (w *workshop) drums(x, z float64) model.Mesh {
	return axle(model.Mottled(paint.Brick(), 0.5, 0.1, 2).Drum(2.3, 1, 8)).Move(x, 0, z).BothSides()
}

// missile returns a white missile with a red nose and four fins, whose tail is at the origin.
func (w *workshop) missile(length, radius float64) model.Mesh {
	fin := w.red.Extrude(-0.3, 0.3, -2.1*radius, 0, 2.1*radius, 0, radius, 6, -radius, 6)
	return model.Join(
		w.white.Drum(radius, 0, length*0.76),
		w.iron.Drum(radius+0.1, length*0.45, length*0.5),
		w.red.Lathe(radius, length*0.76, radius*0.7, length*0.9, 0, length),
		fin.Turn(45), fin.Turn(135),
	).Pitch(-90)
}
