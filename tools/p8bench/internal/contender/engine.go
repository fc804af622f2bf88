package contender

import (
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// Engine draws as the game does: it fills a draw list anew for each frame, through the game's own terrain and unit code.
type Engine struct {
	scene    *scene.Scene
	screen   *gfx.Surface
	cores    Cores
	helper   gfx.Helper
	list     gfx.DrawList
	poses    unit.PoseCache
	expander *gfx.Expander
	expanded []byte
}

// Cores says what a second core does in the part frame. All other parts are timed on one.
type Cores uint8

// The uses of a second core.
const (
	AsInTheGame Cores = iota // it shares the expansion of a large frame, as in a window
	OneCore
	TwoCores // it shares the drawing and the expansion of any frame

	largeFrame = 1920 * 1080
)

// NewEngine returns the engine on a screen of the scene's size.
func NewEngine(s *scene.Scene, screen *gfx.Surface, cores Cores) *Engine {
	return &Engine{
		scene: s, screen: screen, cores: cores,
		expander: gfx.NewExpander(s.Palette, gfx.BGRA), expanded: make([]byte, 4*s.Size.X*s.Size.Y),
	}
}

// Prepare implements [Contender].
func (e *Engine) Prepare(part scene.Part) func(frame int) {
	if part != scene.Frame && e.cores != AsInTheGame {
		return nil // it would only repeat that one's figure
	}
	draw := e.PrepareIndices(part)
	if !part.Has(scene.Expand) {
		return draw
	}
	if e.cores == TwoCores || e.cores == AsInTheGame && part == scene.Frame && e.scene.Size.X*e.scene.Size.Y >= largeFrame {
		e.expander.Helper = &e.helper
	}
	return func(frame int) {
		draw(frame)
		e.expander.Expand(e.expanded, 4*e.screen.Width(), e.screen, 1)
	}
}

// PrepareIndices is Prepare without the expansion to 32 bits.
func (e *Engine) PrepareIndices(part scene.Part) func(frame int) {
	if part == scene.Parallax {
		return e.prepareSideview()
	}
	var painters []*unit.Painter
	tanks, effects := make([][]scene.Tank, part.Frames()), make([][]scene.Blit, part.Frames())
	if part.Has(scene.Tanks) || part.Has(scene.Bodies) {
		painters = e.painters(part)
		for frame := range tanks {
			tanks[frame] = e.scene.Tanks(part, frame)
		}
	}
	if part.Has(scene.Effects) {
		for frame := range effects {
			effects[frame] = e.scene.Blits(scene.Effects, frame)
		}
	}
	if part != scene.Live {
		e.settle(painters, tanks)
	}
	if e.cores == TwoCores {
		e.list.Helper = &e.helper
	}
	withTerrain := part.Has(scene.Terrain)
	return func(frame int) {
		e.list.Reset()
		if withTerrain {
			e.scene.Level.AddTo(&e.list, e.scene.Camera)
		}
		for _, tank := range tanks[frame] {
			painters[tank.Type].Add(&e.list, tank.Pose, tank.Centre)
		}
		for _, effect := range effects[frame] {
			e.list.Blend(effect.Sprite, effect.At, effect.Table)
		}
		e.list.Draw(e.screen)
	}
}

// settle shows the pose cache the frames that repeat, until it has baked their poses or given up on a crowd.
func (e *Engine) settle(painters []*unit.Painter, frames [][]scene.Tank) {
	const mostCycles, mostTanks = 500, 4_000_000
	for range min(mostCycles, mostTanks/(len(frames)*e.scene.TankCount)) {
		for _, tanks := range frames {
			e.list.Reset()
			for _, tank := range tanks {
				painters[tank.Type].Add(&e.list, tank.Pose, tank.Centre)
			}
		}
	}
}

func (e *Engine) painters(part scene.Part) (painters []*unit.Painter) {
	for _, sprites := range e.scene.Units {
		if part == scene.Bodies {
			sprites.HullShadow, sprites.TurretShadow = nil, nil
		}
		painters = append(painters, e.poses.NewPainter(sprites, e.scene.Tables.DarkenALot))
	}
	return painters
}

// SetIndices implements [Indexed].
func (e *Engine) SetIndices(indices []byte) {
	for y := range e.screen.Height() {
		copy(e.screen.Row(y), indices[y*e.screen.Width():])
	}
}

// Indices implements [Indexed].
func (e *Engine) Indices() []byte { return e.screen.Paletted(e.scene.Palette).Pix }

// Close implements [Contender].
func (*Engine) Close() {}
