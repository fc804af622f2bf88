package effects

import (
	"image"

	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/model"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

func addProjectiles(b *bundle.Bundle) {
	tracer := &model.Material{ColorAt: func(p model.Vec) paint.Color { return paint.Fire().At(0.72 + p.Z/12).Times(1.5) }}
	shell := tracer.Lathe(0, -6, 1.4, 0, 1.4, 2.5, 0, 4.5).Pitch(-90)
	addProjectile(b, "shells/pak/shells.pak", shell)
	addProjectile(b, "missles/pak/missles.pak", missile(6.8, 1.7))
	addProjectile(b, "missles/pak/misslesMedium.pak", missile(6.5, 1.5))
	addProjectile(b, "missles/pak/misslesSmall.pak", missile(5, 1.1))
}

func missile(halfLength, radius float64) model.Mesh {
	white, red := model.Plain(paint.Gray(1)), model.Plain(paint.Hex(0xf03018))
	return model.Join(
		white.Drum(radius, -halfLength, halfLength/2),
		red.Lathe(radius, halfLength/2, 0, halfLength),
		red.Face(model.V(0, -2*radius, -halfLength), model.V(0, 2*radius, -halfLength), model.V(0, 0, 0)),
	).Pitch(-90)
}

// addProjectile stores a model that points east as one frame for each degree, clockwise from north.
func addProjectile(b *bundle.Bundle, path string, projectile model.Mesh) {
	studio := model.Studio{Camera: model.Overhead{Depth: 1}, Light: model.Daylight(), Samples: 3}
	b.AddAnimation(particles+path, 360, func(turn float64) *image.Paletted {
		return b.Palette.Sprite(studio.Render(projectile.Turn(90-360*turn)), paint.Centred(14, 14))
	})
}

func addPowerUps(b *bundle.Bundle) {
	addBolt(b, "powerups/Bolt.pak", "powerups/BoltS.pak", paint.Fire().At(0.8).Times(1.35))
	addBolt(b, "powerups/Bolt_R.pak", "powerups/BoltS_R.pak", paint.Hex(0xff1810).Times(1.6))
}

// addBolt stores a lightning bolt that spins above the ground.
func addBolt(b *bundle.Bundle, path, shadowPath string, color paint.Color) {
	metal := model.Plain(color).Glossy(1)
	bolt := model.Join(
		metal.Extrude(-2.2, 2.2, -9, 20, 0, 20, 8, 38, -1, 38),
		metal.Extrude(-2.2, 2.2, -5, 3, 10, 25, 0, 25),
		metal.Extrude(-2.1, 2.1, -9, 20, 6, 20, 9, 25, -6, 25),
	)
	studio := model.Studio{Camera: model.Overhead{Depth: 0.6, Height: 0.9}, Light: model.Daylight(), Samples: 3, Crease: 1}
	frame := paint.Centred(80, 80)
	var bodies, shadows []*image.Paletted
	for degrees := 0.0; degrees < 360; degrees += 10 {
		turned := bolt.Turn(degrees).Move(0, 0, -10)
		body := b.Palette.Sprite(studio.Render(turned), frame)
		bodies = append(bodies, body)
		shadows = append(shadows, b.Palette.Shadow(studio.Shadow(turned, -10), body, frame))
	}
	b.AddSprite(path, bodies...)
	b.AddSprite(shadowPath, shadows...)
}
