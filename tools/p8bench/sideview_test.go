package main

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/peers"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

func TestParallaxHasItsOwnScreenAndTheSamePixelsFromAll(t *testing.T) {
	s := loadScene(t, image.Pt(64, 64), 1)
	results, err := measureParts(s, []scene.Part{scene.Parallax}, append(contender.Entries("portable"), peers.Entries()...), 0)
	require.NoError(t, err, "each contender's pixels are checked against the reference")
	assert.NotEmpty(t, results[0].SHA256)
	assert.Greater(t, results[0].Pixels, 2*320*200)
}

func TestSteadyParallaxFrameDoesNotAllocate(t *testing.T) {
	r := engineRunner(loadScene(t, image.Pt(64, 64), 1).For(scene.Parallax), scene.Parallax, contender.AsInTheGame)
	assert.Zero(t, testing.AllocsPerRun(3, func() { r.cycle() }))
}
