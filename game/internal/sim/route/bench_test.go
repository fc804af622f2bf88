package route

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
)

func BenchmarkSurveyTheLargestMap(b *testing.B) {
	level, err := gametest.NetPanzer(b).Level("Open War")
	require.NoError(b, err)
	for b.Loop() {
		NewPlanner(level.Ground)
	}
}
