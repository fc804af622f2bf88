package match_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

var allDifficulties = flag.Bool("all-difficulties", false, "play each built-in mission on easy and hard too")

func TestBuiltinMissionsAreWonByTheirWalkthroughsAndNeverIdly(t *testing.T) {
	t.Parallel()
	const longest = 30 * unit.Minute
	set := gametest.Builtin(t)
	catalogue := mission.Of(set)
	require.Empty(t, catalogue.Faults)
	require.NotEmpty(t, catalogue.Missions)
	// Idleness has its best chance on easy.
	played, idle := []mission.Difficulty{mission.Normal}, []mission.Difficulty{mission.Easy}
	if *allDifficulties {
		played = []mission.Difficulty{mission.Easy, mission.Normal, mission.Hard}
		idle = played
	}
	for _, m := range catalogue.Missions {
		for _, difficulty := range played {
			t.Run(m.ID+"/autoplay/"+difficulty.String(), func(t *testing.T) {
				t.Parallel()
				g := startMission(t, set, mission.Attempt{Mission: m, Difficulty: difficulty}, "")
				pilot, err := g.Autoplay()
				require.NoError(t, err)
				result := g.play(longest)
				t.Log(result.Outcome, "after", result.At.Duration())
				assert.Equal(t, rules.Won, result.Outcome, "%q, with the walkthrough at line %d", result.Reason, pilot.Line())
				assert.Empty(t, g.Server.Faults())
			})
		}
		for _, difficulty := range idle {
			t.Run(m.ID+"/idle/"+difficulty.String(), func(t *testing.T) {
				t.Parallel()
				g := startMission(t, set, mission.Attempt{Mission: m, Difficulty: difficulty}, "")
				result := g.play(longest)
				t.Log(result.Outcome, "after", g.world.Clock.Duration())
				assert.NotEqual(t, rules.Won, result.Outcome)
				assert.Empty(t, g.Server.Faults())
			})
		}
	}
}

func TestSurvivalsFirstWaveFindsThePlayerOnAnyMap(t *testing.T) {
	t.Parallel()
	set := gametest.Builtin(t)
	survival, err := mission.Of(set).Find("survival")
	require.NoError(t, err)
	bare := *survival
	bare.Settings = []string{"game.enable_bases=false"}
	for i, name := range set.MapNames() {
		g := startMission(t, set, mission.Attempt{Mission: []*mission.Mission{survival, &bare}[i%2], Difficulty: mission.Normal}, name)
		for g.world.Clock < 3*unit.Minute && g.Server.Sim().Tally(0).Kills == 0 {
			g.play(5 * unit.Second)
		}
		assert.Positive(t, g.Server.Sim().Tally(0).Kills, name)
		assert.Empty(t, g.Server.Faults(), name)
	}
}
