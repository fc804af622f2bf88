package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTableAddsUpItsRows(t *testing.T) {
	var out strings.Builder
	contest := tournament{
		Data: []string{"builtin"}, Map: []string{"Amber Fields"}, Bots: []string{"easy,expert", "easy"}, Seed: 7, Rounds: 2, Minutes: 4,
	}
	require.NoError(t, contest.run(&out))
	assert.Regexp(t, `^Seed and map +easy,expert +easy *
7 Amber Fields +expert in \d:\d\d +unfinished *
8 Amber Fields +expert in \d:\d\d +unfinished *
Finished +2 of 2 +0 of 2 *
Median of those +\d:\d\d +- *
Won by expert +2 +0 *
$`, out.String())

	contest.Bots = []string{"hard,clever"}
	assert.ErrorContains(t, contest.run(&out), `"clever" is no bot level`)
}
