package interop

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// patience bounds each wait. It only matters when a test fails, or on an overloaded machine.
const patience = 150 * time.Second

func TestWithNetPanzer(t *testing.T) {
	if testing.Short() {
		t.Skip("plays in real time")
	}
	findNetPanzer(t)
	// The games mostly wait, so all run at once. With t.Parallel there would be only one for each core.
	var games sync.WaitGroup
	for name, game := range map[string]func(*testing.T){
		"our bot captures an outpost on its server":       ourBotCaptures,
		"our client plays through its map change":         ourClientChangesMap,
		"its server plays a generated map":                generatedMap,
		"stop and waypoints work on its server":           stopAndWaypoints,
		"attack-move works on its server":                 attackMove,
		"our pace passes its strictest kick rules":        ourPaceIsNeverKicked,
		"its refusals come out in plain words":            refusals,
		"its bot joins our server":                        realBotJoins,
		"its client plays a mixed match and a map change": realClientPlays,
	} {
		games.Go(func() { t.Run(name, game) })
	}
	games.Wait()
}

// clock steps the things of one game in real time, while the test waits for something.
type clock struct {
	t     *testing.T
	ticks <-chan time.Time
	steps []func() error
}

func newClock(t *testing.T, steps ...func() error) *clock {
	t.Helper()
	return &clock{t: t, ticks: time.Tick(unit.TickLength), steps: steps}
}

// pass lets ticks pass.
func (c *clock) pass(ticks unit.Tick) {
	c.t.Helper()
	for range ticks {
		<-c.ticks
		for _, step := range c.steps {
			require.NoError(c.t, step())
		}
	}
}

func (c *clock) until(what string, done func() bool) {
	c.t.Helper()
	start := time.Now()
	for !done() {
		require.Less(c.t, time.Since(start), patience, "it never happened that %s", what)
		c.pass(1)
	}
	c.t.Logf("%s: after %.1f s", what, time.Since(start).Seconds())
}

func unitsOf(w *world.World, owner rules.PlayerID) (ids []unit.ID) {
	for i := range w.Units {
		if u := &w.Units[i]; u.Owner == owner && u.Alive() {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// saw returns a condition that holds in the tick of an event.
func saw(w *world.World, wanted func(world.Event) bool) func() bool {
	return func() bool { return slices.ContainsFunc(w.Events, wanted) }
}

func heard(w *world.World, text string) func() bool {
	return saw(w, func(e world.Event) bool { return e.Kind == world.Said && e.Text == text })
}
