package scenery

import (
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// The buildings of an outpost, each centred on the origin.

func brickwork() *model.Material { return model.Mottled(paint.Brick(), 0.66, 0.08, 8).Coursed(8, 4) }
func soot() *model.Material      { return model.Plain(paint.Gray(0.07)) }
func steel() *model.Material     { return model.Mottled(paint.Steel(), 0.68, 0.06, 8).Glossy(0.5) }

func sheeting(ramp paint.Ramp, tone float64, rib model.Vec) *model.Material {
	return model.Mottled(ramp, tone, 0.07, 14).Ribbed(rib, 0.8).Glossy(0.15)
}

// workshops returns a brick hall with a saw-tooth roof and two chimneys.
func workshops() model.Mesh {
	const bay, bays = 44, 4
	tooth := model.Join(
		brickwork().Extrude(-52, 52, 0, 42, bay, 42, bay-8, 60),
		sheeting(paint.Steel(), 0.56, model.V(0, 5, 0)).Extrude(-54, 54, 0, 42.5, bay-8, 60.5, bay-8, 62, 0, 44),
		model.Plain(paint.Water().At(0.8)).Ribbed(model.V(0, 9, 0), 0.45).Extrude(-49, 49, bay-7.5, 60, bay, 43.5, bay, 44.5),
		steel().Lathe(3, 50, 3, 60, 5, 60, 0, 64).Move(18, -24, 0).BothSides(),
		concrete().Box(9, 35, 52, 53, 11, 35),
		pane().Ribbed(model.V(6, 0, 0), 2).Box(11, 33, 52, 53.4, 14, 33),
		brickwork().Box(-2.5, 2.5, 52, 55, 0, 42),
	)
	stack := model.Join(
		brickwork().Lathe(11, 0, 7.5, 104), concrete().Drum(8.8, 84, 92), concrete().Drum(8.6, 102, 106), soot().Drum(6, 106, 106.2))
	return model.Join(
		brickwork().Box(-88, 88, -52, 52, 0, 42), concrete().Box(-89, 89, -53, 53, 0, 5),
		tooth.Move(-88, 0, 0).Row(bays, model.V(bay, 0, 0)),
		stack.Move(-70, -62, 0).Row(2, model.V(34, 0, 0)),
	)
}

// assemblyHall returns the hangar that new tanks roll out of.
func assemblyHall() model.Mesh {
	vault := func(m *model.Material, radius, from, to float64) model.Mesh {
		return m.Tube(radius, from, to).Scale(1, 1, 0.45).Turn(90).Move(0, 0, 46)
	}
	const door = 16 // in line with the exit tile
	return model.Join(
		concrete().Coursed(32, 16).Box(-62, 62, -58, 58, 0, 46),
		vault(sheeting(paint.Needles(), 0.8, model.V(0, 0, 6)), 62, -56, 56),
		vault(concrete(), 63.5, -58.5, -53), vault(concrete(), 63.5, 53, 58.5),
		hazardStripes().Box(door-41, door+41, 58, 60, 0, 45),
		soot().Box(door-35, door+35, 58, 60.4, 0, 39),
		steel().Ribbed(model.V(0, 0, 3), 0.6).Box(door-35, door+35, 58, 60.8, 27, 39),
		timber().Box(-52, -40, 58, 58.8, 0, 20),
		model.Plain(paint.Hex(0xe03020)).Tube(7, 58, 60).Turn(-90).Move(0, 0, 58),
		steel().Lathe(5, 70, 5, 79, 8, 79, 0, 85).Move(0, -32, 0).Row(3, model.V(0, 30, 0)),
	)
}

// headquarters returns a bunker with a radar dome and a mast.
func headquarters() model.Mesh {
	mast := model.Plain(paint.Hex(0xf04830)).Ribbed(model.V(0, 0, 14), 3)
	return model.Join(
		concrete().Box(-32, 32, -34, 34, 0, 32), flagstones().Box(-29, 29, -31, 31, 32, 32.4),
		pane().Box(-26, -16, 34, 34.5, 16, 25).Row(4, model.V(14, 0, 0)),
		steel().Drum(15, 32, 40).Move(-6, -8, 0),
		model.Plain(paint.Gray(0.92)).Glossy(0.3).Dome(18, 24).Move(-6, -8, 40),
		mast.Lathe(2.4, 32, 0.8, 100).Move(22, 20, 0),
		steel().Box(-22, -8, 16, 27, 32, 39),
	)
}

// fuelDepot returns storage tanks and their pipes.
func fuelDepot() model.Mesh {
	tank := model.Join(
		steel().Lathe(24, 0, 24, 38, 22, 41, 4, 46, 0, 46), model.Plain(paint.Hex(0xd03020)).Drum(24.4, 24, 31),
		steel().Drum(4, 46, 49), steel().Tube(2.2, 20, 90).Move(0, 8, 9),
	)
	return model.Join(tank.Move(-12, -26, 0), tank.Move(0, 36, 0))
}

// stores returns freight containers, crates and barrels.
func stores() model.Mesh {
	container := func(ramp paint.Ramp) model.Mesh {
		return sheeting(ramp, 0.6, model.V(4, 0, 0)).Box(-28, 28, -10, 10, 0, 20)
	}
	crate := model.Mottled(paint.Earth(), 0.85, 0.1, 3).Ribbed(model.V(0, 4, 0), 0.75).Box(-6, 6, -6, 6, 0, 12)
	barrel := model.Join(model.Mottled(paint.Needles(), 0.85, 0.1, 3).Drum(4.2, 0, 11), steel().Drum(3, 11, 11.3))
	return model.Join(
		container(paint.Brick()).Move(-20, -11, 0), container(paint.Water()).Turn(4).Move(-14, 12, 0),
		crate.Move(26, -12, 0), crate.Turn(20).Move(41, -10, 0), crate.Turn(-10).Move(32, -11, 12),
		barrel.Move(26, 8, 0).Row(3, model.V(9, 0, 0)), barrel.Move(30, 16, 0).Row(2, model.V(9, 0, 0)),
	)
}
