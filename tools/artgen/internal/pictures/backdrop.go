package pictures

import (
	"image"
	"math"

	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/tanks"
)

// The backdrop's layout, in pixels from its centre.
const (
	backdropWidth, backdropHeight = 800, 600
	headerBottom, footerTop       = -264, 279
	horizon                       = 40
	sunX, sunY                    = 255, -12
)

// addBackdrops stores the title picture, and a dimmer copy for the pages of the menu. Both use the menu palette.
func addBackdrops(b *bundle.Bundle) {
	const folder, dither = "pics/backgrounds/menus/menu/", 0.035
	palette, scene := paint.MenuPalette(), sunset()

	title := framed(scene, 1)
	title.Draw(logo(12), image.Pt(0, -142))
	b.AddPicture(folder+"defaultMBstart.bmp", palette.Opaque(title, dither))

	page := framed(scene, 0.7)
	page.Draw(logo(2.8), image.Pt(0, (headerBottom-backdropHeight/2)/2-1))
	b.AddPicture(folder+"defaultMB.bmp", palette.Opaque(page, dither))
}

// framed returns a scene between a header and a footer of riveted steel.
func framed(scene *paint.Picture, brightness float64) *paint.Picture {
	return paint.Generate(scene.Rect, func(x, y float64) paint.Dot {
		inset := max(headerBottom-y, y-footerTop)
		if inset < 0 {
			return paint.Ink(scene.At(int(math.Floor(x)), int(math.Floor(y))).Color.Times(brightness), 1)
		}
		if inset < 2 {
			return paint.Ink(paint.Fire().At(0.62-0.25*inset), 1)
		}
		level := 0.1 + 0.025*paint.Noise(1).Smooth(x/60, y)
		if dx, dy := math.Remainder(x-25, 50), inset-18; y < 0 && math.Abs(x) > 100 && paint.Length(dx, dy) < 3 {
			level = 0.3 - 0.07*(dx-dy)
		}
		return paint.Ink(paint.Steel().At(level), 1)
	})
}

// sunset returns a column of tanks on a plain at dusk. They leave the ground at the lower right free for the menu's button.
func sunset() *paint.Picture {
	const (
		scale       = 5 // models are enlarged so that their shadows come out sharp
		focalLength = 820
		distance    = 500
		eyeLevel    = 92
	)
	lens := model.NewLens(model.V(0, distance, eyeLevel), model.V(0, 0, eyeLevel+horizon*distance/focalLength), focalLength)
	scene := paint.Generate(paint.Centred(backdropWidth, backdropHeight), func(x, y float64) paint.Dot {
		if ground, seen := lens.Ground(x, y); seen {
			return paint.Ink(plain(ground, x, y), 1)
		}
		return paint.Ink(skyline(x, y), 1)
	})
	light := model.Light{
		Toward: model.V(0.84, 0.2, 0.46).Unit(),
		Sun:    paint.Color{R: 1.3, G: 0.8, B: 0.4}, Sky: paint.Color{R: 0.48, G: 0.45, B: 0.58},
	}
	studio := model.Studio{Camera: lens, Light: light, Samples: 2, Crease: 7}
	for _, tank := range []model.Mesh{
		tanks.Panther().Posed(12).Turn(-30).Move(34, -400, 0),
		tanks.Panther().Posed(-10).Turn(-35).Move(80, -300, 0),
		tanks.Panther().Posed(10).Turn(-48).Move(96, -170, 0),
		tanks.Titan().Posed(26).Turn(-44).Move(-33, -20, 0),
	} {
		tank = tank.Scale(scale, scale, scale)
		scene.Shade(studio.Shadow(tank, 0).Blurred(2), image.Point{}, paint.Color{R: 0.3, G: 0.32, B: 0.45})
		scene.Draw(studio.Render(tank), image.Point{})
	}
	return scene
}

// skyline returns the sky with its clouds and sun, behind ranges of mountains and a line of firs.
func skyline(x, y float64) paint.Color {
	fromSun := paint.Length(x-sunX, 1.5*(y-sunY))
	height := (horizon - y) / (horizon + backdropHeight/2)
	glow := 0.86 - 0.95*height + 0.3*paint.Fade(420, 0, fromSun)
	color := paint.Dusk().At(glow).Mix(paint.Fire().At(1), paint.Fade(95, 10, fromSun)*0.6)
	color = color.Mix(paint.Gray(1), paint.Disc(sunX, sunY, 24).Cover(x, y))

	cloudAt := func(y float64) float64 {
		far := 170 / (horizon + 45 - y)
		return paint.Noise(2).Fractal(x*far/190+4, far*5.5, 5)
	}
	cloud := cloudAt(y)
	underlit := paint.Clamp(0.4 + 5*(cloud-cloudAt(y+5)))
	color = color.Mix(paint.Dusk().At(glow-0.27+0.5*underlit), paint.Fade(0.02, 0.3, cloud)*paint.Fade(20, 120, fromSun))

	for i, shade := range []float64{0.55, 0.36, 0.2} {
		noise, near := paint.Noise(3+i), float64(i)
		ridge := horizon - (62-20*near)*(1-1.3*math.Abs(noise.Fractal(x/170, 0, 5)))*(0.55+0.45*paint.Fade(40, 330, math.Abs(x-sunX)))
		color = color.Mix(paint.Dusk().At(shade+0.14*paint.Fade(300, 0, fromSun)+(y-ridge)/420), y-ridge)
	}
	fir := math.Floor(x / 7)
	tip := horizon - (13+5*paint.Noise(6).White(int(fir), 0))*paint.Fade(-0.3, 0.2, paint.Noise(7).Smooth(x/70, 0))
	return color.Mix(paint.Dusk().At(0.06), y-tip-3*math.Abs(x-7*fir-3.5))
}

// plain returns rough grassland in low sunlight, hazy toward the horizon.
func plain(ground model.Vec, x, y float64) paint.Color {
	relief := func(east float64) float64 { return paint.Noise(8).Fractal((ground.X+east)/46, ground.Y/46, 5) }
	near := paint.Fade(horizon, horizon+110, y)
	sun := paint.Clamp(0.45 + 4*near*(relief(0)-relief(3)) + 0.2*near*paint.Noise(9).Smooth(x/1.3, y/3.5))
	bare := paint.Fade(-0.2, 0.2, paint.Noise(10).Fractal(ground.X/260, ground.Y/420, 4))
	soil := paint.DryGrass().At(0.42).Mix(paint.Earth().At(0.55), bare)
	color := soil.Under(paint.Color{R: 0.35 + sun, G: 0.35 + 0.55*sun, B: 0.5 + 0.2*sun})
	haze := paint.Dusk().At(0.3 + 0.42*paint.Fade(420, 0, math.Abs(x-sunX)))
	return color.Mix(haze, 0.8*paint.Fade(horizon+75, horizon-10, y)).Times(1 - 0.5*paint.Fade(150, 330, y))
}
