package tanks

import (
	"image"
	"io"
	"math"

	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

const (
	headings     = 36
	spriteSide   = 127
	portraitSide = 48
	// foreshortening is how much shorter a vehicle looks when it faces north or south.
	foreshortening = 0.8
	// sink lowers a vehicle so that its middle, not the ground beneath it, lies at the sprite's centre.
	sink = 7
)

// Add stores every unit type.
func Add(b *bundle.Bundle) {
	for _, d := range append(roster(), campaignRoster()...) {
		vehicle, profile, sprites := d.build(), d.profile, "units/pics/pak/"+d.sprite
		profile.Hull, profile.HullShadow = sprites+"HNSD.pak", sprites+"HSSD.pak"
		profile.Turret, profile.TurretShadow = sprites+"TNSD.pak", sprites+"TSSD.pak"
		profile.Portrait = "pics/menus/vehicleSelectionView/" + d.portrait + ".bmp"

		addPart(b, profile.Hull, profile.HullShadow, vehicle.hull, 0)
		addPart(b, profile.Turret, profile.TurretShadow, vehicle.turret, vehicle.deck)
		b.AddPicture(profile.Portrait, b.Palette.Opaque(portrait(vehicle), 0.03))
		b.Add("units/profiles/"+profile.Name+".upf", func(w io.Writer) error { return unit.EncodeProfile(w, profile) })
	}
}

// addPart stores a hull or a turret from every side, and the shadow that it casts at the height it stands on.
func addPart(b *bundle.Bundle, path, shadowPath string, part model.Mesh, standsOn float64) {
	studio := model.Studio{Camera: model.Overhead{Depth: foreshortening, Height: 0.72}, Light: model.Daylight(), Samples: 3, Crease: 2}
	frame := paint.Centred(spriteSide, spriteSide)
	var bodies, shadows []*image.Paletted
	for heading := range headings {
		// Turned a little further, so that the gun points the right way after foreshortening.
		sin, cos := math.Sincos(2 * math.Pi * float64(heading) / headings)
		turned := part.Turn(math.Atan2(sin/foreshortening, cos)*180/math.Pi).Move(0, 0, -sink)
		body := b.Palette.Sprite(studio.Render(turned), frame)
		bodies = append(bodies, body)
		shadows = append(shadows, b.Palette.Shadow(studio.Shadow(turned, standsOn-sink), body, frame))
	}
	b.AddSprite(path, bodies...)
	b.AddSprite(shadowPath, shadows...)
}

// portrait shows a vehicle from the front quarter, as large as the frame allows.
func portrait(v Vehicle) *paint.Picture {
	posed := v.Posed(0).Turn(-38)
	light := model.Daylight()
	light.Sky = light.Sky.Times(1.45)
	studio := model.Studio{Camera: model.Overhead{Depth: 0.55, Height: 0.85}, Light: light, Samples: 4, Crease: 2}
	zoom := min(1.25, (portraitSide-2)/float64(studio.Render(posed).Rect.Dx()))
	posed = posed.Scale(zoom, zoom, zoom)
	vehicle := studio.Render(posed)
	middle := vehicle.Rect.Min.Add(vehicle.Rect.Max).Div(2)

	picture := paint.Generate(paint.Centred(portraitSide, portraitSide), func(x, y float64) paint.Dot {
		return paint.Ink(paint.Needles().At(0.72-paint.Length(x, y-4)/55), 1)
	})
	picture.Shade(studio.Shadow(posed, 0), middle.Mul(-1), paint.Gray(0.45))
	picture.Draw(vehicle, middle.Mul(-1))
	return picture
}
