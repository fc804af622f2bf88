package gfx_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/internal/raster"
)

func TestUseLoopsTakesWhatTheProcessorHasAndRefusesTheRestByName(t *testing.T) {
	s := gfx.NewSurface(2, 2)
	for path, name := range []string{"portable", "avx2", "avx512", "vbmi", "AVX2", ""} {
		err := s.UseLoops(name)
		if raster.Path(path) <= raster.Best() {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, `"`+name+`"`)
		}
		assert.Equal(t, min(raster.Path(path), raster.Best()), s.Sub(s.Bounds()).Path(), name)
	}
}
