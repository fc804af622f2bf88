package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseBots(t *testing.T) {
	for text, want := range map[string][]Difficulty{"3": {Normal, Normal, Normal}, "0": {}, "Hard, easy,expert": {Hard, Easy, Expert}} {
		got, err := ParseBots(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for text, cause := range map[string]string{"-1": "0 to 57", "58": "0 to 57", "hard,": `"" is no bot level`, "brutal": "easy, normal, hard or expert"} {
		_, err := ParseBots(text)
		assert.ErrorContains(t, err, cause)
	}
}
