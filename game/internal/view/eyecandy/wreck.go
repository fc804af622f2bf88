package eyecandy

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

const (
	// MaxWrecks is the most wrecks that lie on the map. Beyond it the oldest go early.
	MaxWrecks = 120

	wreckBurns     = 12 * time.Second
	wreckSmokes    = 25 * time.Second
	wreckLies      = 40 * time.Second
	wreckFadesStep = time.Second
)

// Remains are the pictures that a wreck is made of, each centred on it. One that is nil is left out.
type Remains struct{ Shadow, Hull, Turret *gfx.Spans }

// scrapyard is what the wrecks share.
type scrapyard struct {
	made    int
	charred []*palette.Table // from solid to nearly gone; made for the first wreck
}

// wreck is a dead tank that burns, then smokes, and in the end fades away.
type wreck struct {
	shadow, hull, turret sprite.Still
	at                   terrain.Pixel
	start, nextPuff      time.Duration
	serial               int
}

// Wreck leaves the remains of a tank at a place, charred and with the turret knocked askew.
func (c *Container) Wreck(at terrain.Pixel, remains Remains) {
	const knock = 7
	if !c.Options.Wrecks {
		return
	}
	if c.scrap.charred == nil {
		c.scrap.charred = charredTables(c.tables)
	}
	centred := func(picture *gfx.Spans, on image.Point, table *palette.Table) sprite.Still {
		if picture == nil {
			return sprite.Still{}
		}
		return sprite.Still{Picture: picture, Area: image.Rectangle{Max: picture.Size()}.Add(on.Sub(picture.Size().Div(2))), Table: table}
	}
	spawn(c, wreck{
		shadow: centred(remains.Shadow, image.Point(at), c.tables.DarkenALittle),
		hull:   centred(remains.Hull, image.Point(at), c.scrap.charred[0]),
		turret: centred(remains.Turret, vector(at).Add(c.random.within(knock)).Point(), c.scrap.charred[0]),
		at:     at, start: c.now, serial: c.scrap.made,
	})
	c.scrap.made++
}

// charredTables returns the tables that turn paint into soot, each more transparent than the last.
func charredTables(tables *palette.Tables) []*palette.Table {
	var soot palette.Lookup
	for paint := range soot {
		soot[paint] = tables.DarkenALot[0xff][tables.Gray[paint]]
	}
	charred := []*palette.Table{gfx.NewRemap(&soot).Table()}
	for _, mix := range []*palette.Table{tables.Mix2080, tables.Mix4060, tables.Mix6040, tables.Mix8020} {
		faded := new(palette.Table)
		for paint := range faded {
			faded[paint] = mix[soot[paint]]
		}
		charred = append(charred, faded)
	}
	return charred
}

func (k *wreck) Update(c *Container) bool {
	age := c.now - k.start
	step := int(max(age-wreckLies, 0) / wreckFadesStep)
	if step >= len(c.scrap.charred) || c.scrap.made-k.serial > MaxWrecks || !c.Options.Wrecks {
		return false
	}
	k.hull.Table, k.turret.Table = c.scrap.charred[step], c.scrap.charred[step]
	if step > 0 {
		k.shadow = sprite.Still{}
	}
	if age < wreckSmokes && c.now >= k.nextPuff && c.InSight(k.at) {
		k.burn(c, age < wreckBurns)
	}
	return true
}

func (k *wreck) burn(c *Container, ablaze bool) {
	const radius = 7
	at := vector(k.at).Add(c.random.within(radius))
	c.puff(c.art.darkSmoke, Smoke, at, span{0.1, 0.4}, highDrift)
	k.nextPuff = c.now + c.random.seconds(span{0.3, 0.7})
	if ablaze && c.count < crowd {
		motion := c.motion(at, c.wind.Mul(lowDrift), c.random.in(span{0.03, 0.12}))
		spawn(c, flame{sprite.Flip{Motion: motion, Book: oneOf(c.random, c.art.flames[:]...), FPS: 18}})
		k.nextPuff = c.now + c.random.seconds(span{0.15, 0.35})
	}
}

func (k *wreck) Draw(stage *Stage) {
	stage.showStill(Wrecks, &k.shadow)
	stage.showStill(Wrecks, &k.hull)
	stage.showStill(Wrecks, &k.turret)
}
