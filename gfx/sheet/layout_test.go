package sheet

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSortedKeysKeepTheirFramesInOrder(t *testing.T) {
	layout, err := LoadLayout(fstest.MapFS{"a.json": {Data: []byte(`{"frames": {
		"hero 1.ase": {"frame": {"x": 1, "w": 1, "h": 1}},
		"hero 10.ase": {"frame": {"x": 10, "w": 1, "h": 1}},
		"hero 2.ase": {"frame": {"x": 2, "w": 1, "h": 1}}}}`)}}, "a.json")
	require.NoError(t, err)
	for i, x := range []int{1, 2, 10} {
		assert.Equal(t, x, layout.Cells[i].Area.Min.X)
	}
}
