package land

import "github.com/panzer8/panzer8/tools/artgen/internal/paint"

// blueprint describes one player's share of a map, in tiles from the map's middle. Its symmetry supplies the rest.
type blueprint struct {
	name, description string
	width, height     int // multiples of 8
	symmetry          paint.Symmetry
	seed              paint.Noise
	parched           float64 // shifts the grass toward hay, or if negative toward lush green

	spawn    paint.Point
	pads     []paint.Point // of the outposts
	outposts []string      // a name for each image of each pad

	water, firs, oaks, crags paint.Shape
	roads                    [][]paint.Point // level, upright or diagonal, between multiples of scenery.RoadStep
	ramparts                 [][]paint.Point // level or upright, between even coordinates
	houses, fields           []paint.Point
}

func blueprints() []blueprint {
	return []blueprint{amberFields(), heronLake(), ironCrown(), twinBridges()}
}

func amberFields() blueprint {
	return blueprint{
		name: "Amber Fields", description: "Four players. Open farmland, with a depot inside the ring road.",
		width: 176, height: 176, symmetry: paint.QuarterTurns(), seed: 100, parched: 0.7,
		spawn: paint.Pt(0, -75), pads: paint.Path(-38, -38, 0, 0),
		outposts: []string{"Rye Hill", "Oat Hollow", "Barley End", "Millet Farm", "Granary"},
		water:    paint.Union(paint.Stroke(10, 18, -68, 23, -60), paint.Disc(23, -53, 5)),
		firs:     paint.Union(paint.Disc(-80, -78, 16), paint.Stroke(10, 10, -82, 34, -80)),
		oaks:     paint.Union(paint.Stroke(9, -26, -70, -20, -54), paint.Stroke(7, 42, -60, 50, -56)),
		crags:    paint.Stroke(4, -74, -44, -68, -40),
		roads: [][]paint.Point{
			paint.Path(0, -92, 0, -28, 4, -28),
			paint.Path(0, -32, 0, -28, -4, -28),
			paint.Path(-12, -28, 16, -28, 28, -16, 28, -8),
		},
		houses: paint.Path(-4, -34, 4, -34, 6, -66, -6, -40, 6, -42, -4, -64, -6, -48),
		fields: paint.Path(-8, -78, 8, -50, 8, -58, -8, -70, -8, -56, 14, -12, -66, -58),
	}
}

func heronLake() blueprint {
	lake := paint.Union(paint.Stroke(56, 0, 0, 14, 0), paint.Stroke(14, 16, 28, 22, 26), paint.Stroke(13, 32, 14, 44, 16))
	return blueprint{
		name: "Heron Lake", description: "Four players. Four bridges lead to the island in the lake.",
		width: 208, height: 160, symmetry: paint.TwoMirrors(), seed: 200, parched: -0.6,
		spawn: paint.Pt(-70, -58), pads: paint.Path(-72, 0, 0, -56, 0, 0),
		outposts: []string{"Reed Bank", "Otter Holt", "Alder Carr", "Pike Pool", "Heron Island"},
		water:    lake.Without(paint.Stroke(38, -12, 0, 12, 0)),
		firs:     paint.Union(paint.Stroke(13, 32, 76, 30, 62), paint.Stroke(14, 100, 28, 84, 26), paint.Disc(100, 76, 10)),
		oaks:     paint.Union(paint.Stroke(6, 28, 42, 36, 34), paint.Disc(60, 20, 4), paint.Stroke(9, 80, 58, 74, 66)),
		crags:    paint.Stroke(4, 56, 66, 61, 62),
		roads:    [][]paint.Point{paint.Path(24, 0, 52, 0), paint.Path(0, 8, 0, 48)},
		houses:   paint.Path(62, 36, 6, 40, 62, 52),
		fields:   paint.Path(70, 50, 68, 42),
	}
}

func ironCrown() blueprint {
	return blueprint{
		name: "Iron Crown", description: "Eight players. One outpost to every two, round a walled town.",
		width: 224, height: 224, symmetry: paint.Kaleidoscope(), seed: 300, parched: 0.3,
		spawn: paint.Pt(-40, -90), pads: paint.Path(-40, -40),
		outposts: []string{"Foundry", "Quarry", "Smelter", "Rolling Mill"},
		water:    paint.Stroke(12, 74, 88, 88, 86),
		firs:     paint.Union(paint.Stroke(8, 8, 108, 9, 90), paint.Disc(108, 108, 12), paint.Disc(62, 64, 5), paint.Stroke(9, 50, 93, 44, 102)),
		oaks:     paint.Stroke(8, 10, 60, 26, 66),
		crags:    paint.Stroke(6, 9, 42, 12, 52),
		roads:    [][]paint.Point{paint.Path(0, 116, 0, -4)},
		ramparts: [][]paint.Point{paint.Path(6, 20, 16, 20)},
		houses:   paint.Path(4, 76, 4, 82, 30, 92, 6, 6, 6, 12),
		fields:   paint.Path(12, 74, 32, 82),
	}
}

func twinBridges() blueprint {
	river := paint.Stroke(9, 0, 0, -7, -15, 0, -23, 0, -34, 9, -44, 5, -60)
	return blueprint{
		name: "Twin Bridges", description: "Two players. Two bridges, and an outpost on the neck of land between two lakes.",
		width: 144, height: 112, symmetry: paint.HalfTurn(), seed: 400,
		spawn: paint.Pt(-58, 10), pads: paint.Path(-44, -12, -38, 40, 0, 0),
		outposts: []string{"West Camp", "East Camp", "South Mill", "North Mill", "The Neck"},
		water:    river.Without(paint.Stroke(22, -20, 0, 20, 0)),
		firs:     paint.Union(paint.Disc(-68, 50, 12), paint.Stroke(12, -66, -48, -44, -46)),
		oaks:     paint.Union(paint.Stroke(8, -24, 16, -12, 18), paint.Disc(-16, -46, 6)),
		crags:    paint.Stroke(4, -64, -36, -59, -38),
		roads:    [][]paint.Point{paint.Path(-76, -28, 16, -28, 24, -20, 56, -20, 64, -28, 76, -28)},
		ramparts: [][]paint.Point{paint.Path(-32, 0, -32, 10)},
		houses:   paint.Path(-14, -32, -20, -32, -32, -32, -26, -32, -12, -24, -48, 14),
		fields:   paint.Path(-40, -34, -26, -38, -50, -34, -54, 2),
	}
}
