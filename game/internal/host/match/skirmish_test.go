package match

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// rush builds Mantas everywhere, and spreads the idle tanks over the outposts that it lacks: the fastest to the farthest.
func rush(c *client.Client) {
	w := c.World
	var wanted []world.Outpost
	for i, o := range w.Outposts {
		if o.Owner != w.Me {
			wanted = append(wanted, o)
		} else if !o.Producing {
			c.Produce(rules.OutpostID(i), 0, true)
		}
	}
	tanks := slices.DeleteFunc(slices.Clone(w.Units), func(u world.Unit) bool { return u.Owner != w.Me })
	if len(tanks) == 0 {
		return
	}
	from := tanks[0].Tile
	slices.SortStableFunc(wanted, func(a, b world.Outpost) int { return b.PadCentre().Steps(from) - a.PadCentre().Steps(from) })
	slices.SortStableFunc(tanks, func(a, b world.Unit) int { return b.Speed.Rate*b.Speed.Factor - a.Speed.Rate*a.Speed.Factor })
	for i, u := range tanks {
		capturing := slices.ContainsFunc(wanted, func(o world.Outpost) bool { return u.At.In(o.Pad()) })
		if len(c.Waypoints(u.ID)) == 0 && !capturing {
			c.Move([]unit.ID{u.ID}, wanted[i%len(wanted)].PadCentre())
		}
	}
}

// playRush rushes against some bots on the default map, for five minutes or to the end.
func playRush(t *testing.T, set *data.Set, bots []rules.Difficulty, seed uint64) *world.World {
	t.Helper()
	m, err := New(set, server.Options{Settings: settings.Defaults(), Map: server.SkirmishMap(set), Seed: seed})
	require.NoError(t, err)
	defer m.Close()
	player := m.Join(client.Options{Name: "Rusher"})
	require.NoError(t, m.AddBots(bots))
	w := player.World
	for w.Clock < 5*unit.Minute && w.Phase != world.RoundOver {
		if w.Phase == world.Playing && w.Clock%(2*unit.Second) == 0 {
			rush(player)
		}
		require.NoError(t, m.Step())
	}
	return w
}

func TestARushMeetsResistanceInTheDefaultSkirmish(t *testing.T) {
	for name, open := range map[string]func(testing.TB) *data.Set{"built-in": gametest.Builtin, "NetPanzer": gametest.NetPanzer} {
		t.Run(name, func(t *testing.T) {
			set := open(t)
			unopposed := playRush(t, set, nil, 1)
			require.True(t, unopposed.Won(unopposed.Me), "the rush is good enough to win")
			for seed := range uint64(2) {
				w := playRush(t, set, settings.Defaults().Skirmish.Bots, seed)
				assert.False(t, w.Won(w.Me), "seed %d", seed)
				assert.GreaterOrEqual(t, w.Players[w.Me].Losses, 5, "seed %d", seed)
			}
		})
	}
}
