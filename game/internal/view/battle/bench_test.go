package battle_test

import (
	"image"
	"testing"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/view/battle"
	"github.com/panzer8/panzer8/gfx"
)

// BenchmarkFrame times whole frames of a running fight: a tick of the world and of the effects, the battle, the minimap and the
// expansion to 32 bits. It reports them as a share of a 60 Hz frame.
func BenchmarkFrame(b *testing.B) {
	for _, load := range []struct {
		name  string
		size  image.Point
		tanks int
		tint  bool
		zoom  battle.Zoom
	}{
		{"120 tanks at 1024x768", image.Pt(1024, 768), 120, false, battle.NormalZoom},
		{"1000 tanks at 1920x1080", image.Pt(1920, 1080), 1000, false, battle.NormalZoom},
		{"1000 tinted tanks at 1920x1080", image.Pt(1920, 1080), 1000, true, battle.NormalZoom},
		{"1000 tanks at 1920x1080, fully zoomed out", image.Pt(1920, 1080), 1000, false, battle.FarthestZoom},
	} {
		b.Run(load.name, func(b *testing.B) {
			s := newScene(b, load.size)
			s.FPS, s.settings.Video.TeamTint = 60, load.tint
			s.zoomTo(load.zoom)
			s.armies(load.tanks)
			s.tell(&wire.PowerUpCreate{Tile: meadow})
			minimap, expander := s.minimap(), gfx.NewExpander(s.colors.Palette, gfx.BGRA)
			window := make([]byte, 4*load.size.X*load.size.Y)
			frame := func() {
				s.volley()
				s.Draw(s.screen, s.world, 0.5, s.highlight)
				s.DrawMinimap(minimap, s.world)
				expander.Expand(window, 4*load.size.X, s.screen, 1)
			}
			for range 600 {
				frame()
			}
			particles := 0
			for b.Loop() {
				frame()
				particles += s.counter("Particles")
			}
			b.ReportMetric(float64(particles)/float64(b.N), "particles")
			b.ReportMetric(100*float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "%-of-60Hz")
		})
	}
}

// BenchmarkZoomStep times the first frame at the farthest zoom, which has to resize all that it shows.
func BenchmarkZoomStep(b *testing.B) {
	for range b.N {
		b.StopTimer()
		s := newScene(b, image.Pt(1920, 1080))
		s.armies(1000)
		s.picture()
		s.zoomTo(battle.FarthestZoom)
		b.StartTimer()
		s.Draw(s.screen, s.world, 0, s.highlight)
	}
}
