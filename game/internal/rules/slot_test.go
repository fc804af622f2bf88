package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoTwoSlotsShareAColor(t *testing.T) {
	wishing := func(color Color) Slot { return Slot{Seat: Seat{Color: color}} }
	assert.Equal(t, []Color{1, 2, 3}, Colors(make([]Slot, 3)))
	assert.Equal(t, []Color{2, 1, 3, 9}, Colors([]Slot{{}, wishing(1), wishing(1), wishing(9)}))
}

func TestParseTeams(t *testing.T) {
	slots, err := ParseTeams("1, 0,2")
	require.NoError(t, err)
	assert.Equal(t, []Slot{{Seat: Seat{Team: 1}}, {}, {Seat: Seat{Team: 2}}}, slots)
	for _, text := range []string{"", "1,,2", "red", "-1", "58"} {
		_, err := ParseTeams(text)
		assert.ErrorContains(t, err, "is no team", text)
	}
}
