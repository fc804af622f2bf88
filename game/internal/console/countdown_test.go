package console_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/unit"
)

func TestACountdownSaysOneLineEachSecond(t *testing.T) {
	var countdown console.Countdown
	require.NoError(t, countdown.Command("Go!").Run(console.Caller{}, "2 Ready"))
	require.ErrorContains(t, countdown.Start("again"), "running already")
	said := map[unit.Tick]string{}
	for tick := range 5 * unit.Second {
		if line, due := countdown.Tick(); due {
			said[tick] = line
		}
	}
	assert.Equal(t, map[unit.Tick]string{0: "Ready 2", unit.Second: "Ready 1", 2 * unit.Second: "Ready Go!"}, said)
}
