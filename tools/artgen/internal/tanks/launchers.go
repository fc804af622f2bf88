package tanks

import "github.com/panzer8/panzer8/tools/artgen/internal/model"

// stinger is a lorry with a box of four rockets.
func stinger() Vehicle {
	w := sandWorkshop()
	tube := model.Join(w.white.Tube(1.9, -12, 8), w.red.Lathe(1.9, 8, 1.2, 10.5, 0, 12).Pitch(-90))
	rack := model.Join(
		tube.Move(0, -6.3, 2).Row(4, model.V(0, 4.2, 0)),
		w.body.Box(-9.5, -5, -8.8, 8.8, -0.6, 4.5), w.body.Box(0, 4, -8.8, 8.8, -0.6, 4.5),
	)
	return Vehicle{
		deck: 8.5,
		hull: model.Join(
			w.wheels(3.8, 11, -14, -5.5, 15),
			w.trim.Box(-19, 20, -8, 8, 4, 7.5),
			w.body.Box(-19, 10, -9.5, 9.5, 7.5, 8.5),
			w.body.Extrude(-8.5, 8.5, 12, 6, 23, 6, 23, 9.5, 19.5, 13, 12, 13),
			w.glass.Extrude(0.6, 7.4, 20, 12.7, 22.7, 10, 22.9, 10.2, 20.2, 12.9).BothSides(),
			w.glass.Box(14, 18.5, -8.6, 8.6, 10, 12.2),
			w.lamps(23.5, 6, 7.5),
		),
		turret: model.Join(w.iron.Drum(5, 8.5, 13), rack.Pitch(18).Move(0, 0, 13.5)),
	}
}

// archer is a tracked carrier with two large missiles.
func archer() Vehicle {
	w := steelWorkshop()
	rail := model.Join(w.iron.Box(-12, 8, -1, 1, -3.4, -2), w.missile(33, 2.4).Move(-15, 0, 0))
	return Vehicle{
		deck: 9,
		hull: model.Join(
			w.tracks(-19, 19, 13, 5.5, 6.5),
			w.trim.Armour(4.5, 9, 0.9, -19, 10.5, 13, 10.5, 20, 7),
			w.body.Armour(9, 11.5, 0.8, 10, 8, 15, 8, 18, 6),
			w.glass.Box(16, 17.8, -4.5, 4.5, 9.6, 10.9),
			w.grille(-16.5, -11, 8, 9),
		),
		turret: model.Join(
			w.body.Lathe(7, 9, 6, 12, 0, 12),
			w.body.Box(-4, 3, -2, 2, 12, 17),
			rail.Pitch(17).Move(0, 5.6, 17).BothSides(),
		),
	}
}
