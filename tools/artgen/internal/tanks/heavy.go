package tanks

import "github.com/panzer8/panzer8/tools/artgen/internal/model"

// panther is the classic battle tank: a sloped front, skirts and one long gun.
func panther() Vehicle {
	w := steelWorkshop()
	return Vehicle{
		deck: 11.5,
		hull: model.Join(
			w.tracks(-22, 23, 14.5, 6, 7),
			w.body.Extrude(-9, 9, -21, 3, 19, 3, 23, 6.5, 14, 11.5, -19, 11.5, -22, 8),
			w.body.Armour(7, 10.5, 0.9, -20, 14.5, 12, 14.5, 17, 12),
			w.grille(-18.5, -12, 8, 11.5),
			w.cupola(2).Move(12, -4.5, 11),
			w.lamps(19.5, 6.5, 9.8),
			w.tarpaulin.Tube(1.5, -15, -4).Move(0, 11.2, 11.5).BothSides(),
		),
		turret: model.Join(
			w.body.Armour(11.5, 18, 0.78, -11, 6, -5, 9.5, 3, 9, 10, 5),
			w.trim.Tube(2.6, -4.5, 4.5).Turn(90).Move(9, 0, 14.7),
			w.gun(24, 1.3).Move(9, 0, 14.7),
			w.cupola(2.8).Move(-3.5, -2.6, 18),
			w.white.Box(2, 3.6, -5, 5, 17.9, 18.2),
			w.aerial(-7, 4, 18),
		),
	}
}

// titan is a fortress on four tracks, with two guns.
func titan() Vehicle {
	w := steelWorkshop()
	guard := w.body.Extrude(11, 19, -10, 8, 10, 8, 7, 10.5, -8, 10.5)
	return Vehicle{
		deck: 13.5,
		hull: model.Join(
			w.tracks(-28, -2, 18.5, 8, 8), w.tracks(2, 28, 18.5, 8, 8),
			guard.Move(-15, 0, 0).Row(2, model.V(29, 0, 0)).BothSides(),
			w.red.Box(17, 20, 11.5, 18.5, 10.5, 10.7).BothSides(),
			w.trim.Box(-24, 22, -11, 11, 3, 8),
			w.body.Armour(7, 13.5, 0.87, -26, 10, -22, 13, 17, 13, 27, 8),
			w.grille(-22, -15, 8.5, 13.5),
			w.iron.Drum(1.7, 8, 16).Move(-25, 7, 0).BothSides(),
			w.lamps(26, 5.5, 10.5),
		),
		turret: model.Join(
			w.body.Armour(13.5, 21.5, 0.8, -14, 8, -9, 12.5, 5, 12.5, 13, 8),
			w.gun(26, 1.7).Move(10, 4.2, 17.3).BothSides(),
			w.iron.Box(-10, 0, 11.5, 15, 16.5, 20.5).BothSides(),
			w.red.Box(0, 1, 12, 14.6, 17, 20).BothSides(),
			w.cupola(3.2).Move(-4, -3.8, 21.5), w.cupola(2.2).Move(-3, 4.5, 21.5),
			w.red.Box(4, 6.5, -7, 7, 21.4, 21.7),
		),
	}
}

// bear is a broad, slow tank with a dozer blade, a cast turret and a fat howitzer.
func bear() Vehicle {
	w := steelWorkshop()
	hazard := model.Plain(hazardYellow()).Ribbed(model.V(0, 6, 0), 0.15)
	return Vehicle{
		deck: 11,
		hull: model.Join(
			w.tracks(-20, 18, 16.5, 7.5, 8),
			w.body.Armour(4, 11, 0.9, -20, 11, 12, 11.5, 18, 9),
			w.body.Box(-13, 9, 9, 17, 8, 9.2).BothSides(),
			hazard.Extrude(-16, 16, 21, 1, 25.5, 0.5, 21.5, 8, 20, 8),
			w.iron.Box(15, 22, 5, 7, 4, 6.5).BothSides(),
			w.grille(-17.5, -12.5, 8, 11),
			w.drums(-21.5, 9.5),
		),
		turret: model.Join(
			w.body.Dome(11, 8).Move(0, 0, 11),
			w.gun(14, 2.2).Move(8, 0, 14.5),
			w.cupola(2.8).Move(-2.5, -3, 18),
			w.white.Tube(1.5, 6, 9).Move(0, 5.5, 17),
		),
	}
}

// drake is a self-propelled gun: a tall box with a very long, raised barrel.
func drake() Vehicle {
	w := steelWorkshop()
	return Vehicle{
		deck: 9.5,
		hull: model.Join(
			w.tracks(-22, 24, 13, 5.5, 6.5),
			w.body.Extrude(-11, 11, -22, 6, 24, 6, 18, 9.5, -22, 9.5),
			w.grille(12, 18, 9, 9.5),
			w.iron.Extrude(4, 10, -27, 3, -25.5, 2.5, -21, 8, -22, 9).BothSides(),
			w.lamps(23, 8, 8),
		),
		turret: model.Join(
			w.body.Extrude(-9.5, 9.5, -16, 10, 9, 10, 9, 13, 4, 20.5, -15, 20.5),
			w.trim.Box(-18.5, -15, -7, 7, 12, 18),
			model.Join(w.gun(33, 1.5), w.iron.Tube(1, 0, 10).Move(0, 2.6, 1.6).BothSides()).Pitch(13).Move(6, 0, 15),
			w.cupola(2.6).Move(-9, 4.5, 20.5),
			w.iron.Box(-12, -6, -7, -2, 20.5, 21.1),
			model.Plain(hazardYellow()).Box(-1, 1.5, -9.5, 9.5, 20.4, 20.7),
		),
	}
}
