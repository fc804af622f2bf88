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
	helper   *gfx.Helper
	list     gfx.DrawList
	poses    unit.PoseCache
	expander *gfx.Expander
	expanded []byte
}

// NewEngine returns the engine on a screen of the scene's size. The helper, which may be nil, works only on whole frames.
func NewEngine(s *scene.Scene, screen *gfx.Surface, helper *gfx.Helper) *Engine {
	return &Engine{
		scene: s, screen: screen, helper: helper,
		expander: gfx.NewExpander(s.Palette, gfx.BGRA), expanded: make([]byte, 4*s.Size.X*s.Size.Y),
	}
}

// Prepare implements [Contender].
func (e *Engine) Prepare(part scene.Part) func(frame int) {
	draw := e.PrepareIndices(part)
	if !part.Has(scene.Expand) {
		return draw
	}
	return func(frame int) {
		draw(frame)
		e.expander.Helper = e.helperFor(part)
		e.expander.Expand(e.expanded, 4*e.screen.Width(), e.screen, 1)
	}
}

// PrepareIndices is Prepare without the expansion to 32 bits.
func (e *Engine) PrepareIndices(part scene.Part) func(frame int) {
	var painters []*unit.Painter
	var tanks [scene.Frames][]scene.Tank
	var effects [scene.Frames][]scene.Blit
	if part.Has(scene.Tanks) || part.Has(scene.Bodies) {
		painters = e.painters(part)
		for frame := range tanks {
			tanks[frame] = e.scene.Tanks(frame)
		}
	}
	if part.Has(scene.Effects) {
		for frame := range effects {
			effects[frame] = e.scene.Blits(scene.Effects, frame)
		}
	}
	withTerrain, helper := part.Has(scene.Terrain), e.helperFor(part)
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
		e.list.Helper = helper
		e.list.Draw(e.screen)
	}
}

func (e *Engine) helperFor(part scene.Part) *gfx.Helper {
	if part != scene.Frame {
		return nil
	}
	return e.helper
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
