// Package gametest gives tests the game's data, untouched by the mods of whoever runs them.
package gametest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
)

// NetPanzer returns NetPanzer's installed data, or skips the test where there is none.
func NetPanzer(tb testing.TB) *data.Set {
	tb.Helper()
	if _, err := data.FindNetPanzer(); err != nil {
		tb.Skip(err)
	}
	return open(tb, data.NetPanzer)
}

// Builtin returns the built-in data, which is always there.
func Builtin(tb testing.TB) *data.Set {
	tb.Helper()
	return open(tb, data.Builtin)
}

func open(tb testing.TB, base data.Base) *data.Set {
	tb.Helper()
	set, err := data.Open(data.Options{Paths: []string{string(base)}, Bare: true})
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, set.Close()) })
	return set
}
