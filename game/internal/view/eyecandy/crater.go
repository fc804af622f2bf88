package eyecandy

import (
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

const (
	craterSpacing = 24
	// maxCraters keeps a long bombardment from using up the room for other effects: beyond it the oldest go early.
	maxCraters = 500
)

// craterMemory remembers the latest craters, so that shots at one spot do not pile them up.
type craterMemory struct {
	recent [40]terrain.Pixel
	dug    int
}

// crater lies on the ground for some minutes, and fades over the last four tenths of them.
type crater struct {
	sprite.Flip
	life   time.Duration
	serial int
}

func (k *crater) Update(c *Container) bool {
	fading := [...]*palette.Table{6: c.tables.Mix2080, c.tables.Mix4060, c.tables.Mix6040, c.tables.Mix8020}
	tenth := int((c.now - k.Start) * 10 / k.life)
	if tenth >= len(fading) {
		return false
	}
	if k.Table = fading[max(tenth, 0)]; k.Table == nil && c.Options.Style.FadingCraters {
		k.Table = c.tables.Mix2080
	}
	return c.craters.dug-k.serial <= maxCraters
}

func (k *crater) Draw(stage *Stage) { stage.show(Craters, &k.Flip) }

func (c *Container) dig(at terrain.Pixel) {
	memory := &c.craters
	tooClose := func(other terrain.Pixel) bool { return at.DistanceSquared(other) < craterSpacing*craterSpacing }
	if slices.ContainsFunc(memory.recent[:min(memory.dug, len(memory.recent))], tooClose) {
		return
	}
	lifeStep := time.Minute
	if c.Options.Style.ShortCraters {
		lifeStep = 40 * time.Second
	}
	dug := crater{
		Flip:   c.anyPage(c.art.craters, c.motion(vector(at), sprite.Vector{}, 0)),
		life:   time.Duration(2+c.random.IntN(4)) * lifeStep,
		serial: memory.dug,
	}
	dug.Update(c)
	spawn(c, dug)
	memory.recent[memory.dug%len(memory.recent)] = at
	memory.dug++
}

// anyPage returns a flip that rests on a random page of a book of variants.
func (c *Container) anyPage(variants sprite.Book, motion sprite.Motion) sprite.Flip {
	const manyPages = 1 << 16 // looping brings the number into the book, however long that is
	return sprite.Flip{Motion: motion, Book: variants, Page: c.random.IntN(manyPages), Loop: true}
}
