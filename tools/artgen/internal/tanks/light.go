package tanks

import "github.com/panzer8/panzer8/tools/artgen/internal/model"

// manta is a fast tank shaped like an arrowhead.
func manta() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 9,
		hull: model.Join(
			w.tracks(-18, 14, 12.5, 5, 6),
			w.body.Armour(4.5, 9, 0.8, -19, 9, -15, 13, -6, 12.5, 14, 7.5, 22, 2),
			w.grille(-14.5, -9, 7, 9),
			w.iron.Tube(1.6, -20.5, -15).Move(0, 5, 7).BothSides(),
			w.glass.Box(11, 13, -2, 2, 9, 9.8),
		),
		turret: model.Join(
			w.body.Armour(9, 13.5, 0.7, -9, 3, -5, 8, 1, 7, 11, 1.5),
			w.gun(17, 1).Move(7, 0, 11.3),
			w.red.Box(-5, -3, -4, 4, 13.4, 13.7),
			w.cupola(2).Move(0, 0, 13.5),
		),
	}
}

// bobcat is a stubby tankette with bare tracks and a round turret.
func bobcat() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 10,
		hull: model.Join(
			w.tracks(-15, 16, 12.5, 5.5, 7.5),
			w.body.Extrude(-7.2, 7.2, -14, 3, 13, 3, 15, 6, 8, 10, -12, 10, -14, 8),
			w.grille(-12, -8, 6, 10),
			w.lamps(13, 4.5, 8.5),
			w.tarpaulin.Tube(1.8, -6, 6).Turn(90).Move(-14.5, 0, 9.5),
		),
		turret: model.Join(
			w.body.Lathe(7, 10, 6.4, 14.5, 5, 16, 0, 16),
			w.trim.Box(5, 8, -3.5, 3.5, 11.5, 14.8),
			w.iron.Tube(0.8, 7, 17).Move(0, 1.9, 13.2).BothSides(),
			w.cupola(2.6).Move(-1, 0, 16),
		),
	}
}

// wolf is a long eight-wheeler with a gun that outreaches its armour.
func wolf() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 12,
		hull: model.Join(
			w.wheels(4.3, 12, -16.5, -7, 6, 15.5),
			w.trim.Extrude(-8, 8, -21, 4, 17, 4, 24, 8.5, -22, 8.5),
			w.body.Armour(8.5, 12, 0.84, -22, 9.5, 14, 9.5, 24, 6),
			w.grille(-18, -12, 6.5, 12),
			w.glass.Box(15, 17, 1, 4.5, 12, 12.8).BothSides(),
			w.lamps(23, 5, 9.5),
		),
		turret: model.Join(
			w.body.Armour(12, 17, 0.8, -12, 5, -2, 7.5, 4, 7, 10, 3),
			w.gun(27, 1).Move(7, 0, 14.5),
			w.tarpaulin.Box(-14.5, -11, -4.5, 4.5, 13, 16),
			w.cupola(2.2).Move(-3, 2.3, 17),
			w.red.Box(2, 4, -3.8, 3.8, 16.9, 17.2),
			w.aerial(-8, -3.5, 17),
		),
	}
}

// spanzer is a little scout car.
func spanzer() Vehicle {
	w := sandWorkshop()
	return Vehicle{
		deck: 11,
		hull: model.Join(
			w.wheels(4.2, 10.5, -8.5, 9),
			w.body.Extrude(-6.5, 6.5, -13, 3.5, 13, 3.5, 15.5, 6.5, 14.5, 8, -14, 8),
			w.body.Armour(8, 11, 0.82, -13, 6, 3, 7, 9, 5),
			w.glass.Extrude(-4, 4, 7, 8, 9.6, 8, 7.4, 10.6),
			w.black.Tube(3.2, -16, -13).Move(0, 0, 7.5),
			w.lamps(15.5, 4.2, 7.5),
			w.aerial(-10, 4, 11),
		),
		turret: model.Join(
			w.body.Armour(11, 14.8, 0.75, -4.5, 2.5, -2, 4.6, 2, 4.6, 5, 2.2),
			w.iron.Tube(0.8, 3, 13).Move(0, 0, 13),
			w.red.Drum(1.7, 14.8, 15.2),
		),
	}
}
