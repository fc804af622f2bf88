package contender

import (
	"image"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/tilemap"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// prepareSideview draws as a small game would: layers of tiles, and sprites that are flipped and recoloured as they are drawn.
func (e *Engine) prepareSideview() func(frame int) {
	var level tilemap.Map
	for _, source := range e.scene.Sideview.Layers {
		layer := tilemap.NewLayer(len(source.Tiles[0]), len(source.Tiles), image.Pt(scene.SideTile, scene.SideTile))
		layer.ParallaxX, layer.WrapX = source.Parallax, true
		tiles := Memo(func(sprite *gfx.Sprite) *tilemap.Tile { return &tilemap.Tile{Sprite: sprite} })
		for row, sprites := range source.Tiles {
			for column, sprite := range sprites {
				if sprite != nil {
					layer.Set(column, row, tilemap.Cell{Tile: tiles(sprite)})
				}
			}
		}
		level.Layers = append(level.Layers, layer)
	}
	var crowds [scene.Frames][]scene.Actor
	for frame := range crowds {
		crowds[frame] = e.scene.Actors(frame)
	}
	return func(frame int) {
		level.Draw(e.screen, image.Pt(scene.SideCamera(frame), 0), 0)
		for _, actor := range crowds[frame] {
			e.screen.BlitSprite(actor.Sprite.Flipped(actor.Flip).Remapped(actor.Team), actor.At)
		}
	}
}
