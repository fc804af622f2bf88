package battle

import (
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/palette"
)

// LoadArt loads the sprites from the data, and forgets all that was made of the earlier ones.
func (b *Battle) LoadArt() {
	config := b.config
	b.art, b.ordnance = eyecandy.LoadArt(config.Data, config.Log), loadOrdnance(config.Data, config.Log)
	b.garage = garage{config: config, colors: b.colors, byLook: map[look]*model{}, tints: map[string]*palette.Table{}}
	b.lens, b.ground = lens{resampler: newResampler(b.colors.Palette)}, zoomedGround{}
	if b.level != nil {
		b.enter(b.level, b.styleName)
	}
}
