package scene

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/unit"
)

func TestLiveTanksDriveAndTurnInSmallStepsOnTheScreen(t *testing.T) {
	s := &Scene{Assets: &Assets{Units: make([]unit.Sprites, 10)}, Size: image.Pt(1024, 768), TankCount: 100, Seed: 1}
	type look struct {
		unit int
		pose unit.Pose
	}
	looks, moves := map[look]bool{}, 0
	for frame := 1; frame < LiveFrames; frame++ {
		for i, tank := range s.Tanks(Live, frame) {
			before := s.Tanks(Live, frame-1)[i]
			step := tank.Centre.Sub(before.Centre)
			small := func(from, to int) bool { return (to-from+headings+1)%headings <= 2 }
			if !tank.Centre.In(image.Rectangle{Max: s.Size}) || !step.In(image.Rect(-4, -4, 5, 5)) ||
				!small(before.Pose.Hull, tank.Pose.Hull) || !small(before.Pose.Turret, tank.Pose.Turret) {
				require.Failf(t, "a tank jumps", "frame %d: from %v to %v", frame, before, tank)
			}
			if looks[look{tank.Type, tank.Pose}] = true; step != (image.Point{}) {
				moves++
			}
		}
	}
	assert.Greater(t, moves, 100*30*10, "ten steps a second")
	assert.Greater(t, len(looks), 4000, "far more poses than a cache holds")

	s = &Scene{Assets: s.Assets, Size: image.Pt(16, 16), TankCount: MaxLiveTanks + 1}
	assert.Len(t, s.Tanks(Live, LiveFrames-1), MaxLiveTanks)
}
