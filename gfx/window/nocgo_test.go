//go:build !cgo && !js

package window

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOpenSaysWhyThereIsNoWindow(t *testing.T) {
	_, err := Open(Options{})
	require.ErrorIs(t, err, ErrNoDisplay)
	require.ErrorContains(t, err, "without cgo")
}
