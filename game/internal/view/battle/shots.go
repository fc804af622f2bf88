package battle

import (
	"image"
	"log/slog"
	"math"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// ordnance holds the pictures of what flies and what can be picked up.
type ordnance struct {
	projectiles         [unit.QuadMissile + 1]sprite.Book // by weapon; bullets are too small to see
	thrust              sprite.Book
	yellowBolt, redBolt bolt
}

// bolt is the look of a power-up.
type bolt struct{ body, shadow sprite.Book }

func loadOrdnance(set *data.Set, log *slog.Logger) ordnance {
	load := func(file string) sprite.Book { return eyecandy.LoadBook(set, file, log) }
	yellow := bolt{load("powerups/Bolt.pak"), load("powerups/BoltS.pak")}
	red := yellow
	if body, shadow, err := set.RedBolt(); err != nil {
		log.Warn("red power-ups will not be seen as such", "error", err)
	} else {
		red = bolt{sprite.Book{body}, sprite.Book{shadow}}
	}
	return ordnance{
		projectiles: [...]sprite.Book{
			unit.Shell:         load("pics/particles/shells/pak/shells.pak"),
			unit.DoubleMissile: load("pics/particles/missles/pak/misslesMedium.pak"),
			unit.QuadMissile:   load("pics/particles/missles/pak/misslesSmall.pak"),
		},
		thrust:     load("pics/particles/lights/pak/missleThrust.pak"),
		yellowBolt: yellow, redBolt: red,
	}
}

// projectile returns the sprite of a shot, whose page is its heading in degrees clockwise from north.
func (b *Battle) projectile(s *world.Shot) sprite.Flip {
	way := s.To.Sub(s.From)
	return sprite.Flip{
		Motion: sprite.Motion{Position: sprite.VectorOf(image.Point(s.Glide(b.frame.fraction)))},
		Book:   b.ordnance.projectiles[s.Weapon],
		Page:   int(90 - math.Atan2(float64(-way.Y), float64(way.X))*180/math.Pi),
		Loop:   true,
	}
}

func (b *Battle) queueShotShadows(list *gfx.DrawList, view sprite.View) {
	if !b.config.Settings.Video.Shadows {
		return
	}
	for i := range b.frame.world.Shots {
		s := &b.frame.world.Shots[i]
		shadow := b.projectile(s)
		shadow.Table = b.colors.Tables.DarkenALittle
		shadow.Position.X -= 10
		if s.Missile() {
			shadow.Position.X -= 10 // it flies twice as high
		}
		b.queueFlip(list, view, &shadow)
	}
}

func (b *Battle) queueShots(list *gfx.DrawList, view sprite.View) {
	const flameBehind = 10
	for i := range b.frame.world.Shots {
		s := &b.frame.world.Shots[i]
		body := b.projectile(s)
		b.queueFlip(list, view, &body)
		if s.Missile() {
			flame := sprite.Flip{Book: b.ordnance.thrust, Table: b.colors.Tables.Brighten}
			flame.Position = body.Position.Add(eyecandy.Heading(float32(90 - body.Page)).Mul(-flameBehind))
			b.queueFlip(list, view, &flame)
		}
	}
}

func (b *Battle) queuePowerUps(list *gfx.DrawList, view sprite.View) {
	for _, powerUp := range b.frame.world.PowerUps {
		pictures := b.ordnance.yellowBolt
		if powerUp.Red() {
			pictures = b.ordnance.redBolt
		}
		body := sprite.Flip{Book: pictures.body, FPS: 15, Loop: true}
		body.Position = sprite.VectorOf(image.Point(powerUp.Tile.Centre()))
		shadow := body
		shadow.Book, shadow.Table = pictures.shadow, b.colors.Tables.DarkenALot
		b.queueFlip(list, view, &shadow)
		b.queueFlip(list, view, &body)
	}
}
