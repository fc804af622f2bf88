package plain

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type place struct{ x, y int16 }

type everything struct {
	place
	On      bool
	most    uint64
	wind    float32
	name    string
	flag    [3]byte
	raw     []byte
	way     []place
	grid    [2][2]int
	source  rand.PCG
	another *everything
}

func sample() everything {
	return everything{
		place{-1, 2},
		true, math.MaxUint64, 1.5, "Grüße",
		[3]byte{1, 2, 3},
		[]byte{0, 255},
		[]place{{3, 4}, {5, 6}},
		[2][2]int{{7}, {0, 8}},
		*rand.NewPCG(9, 10), nil,
	}
}

func TestAValueComesBackWithoutItsReferences(t *testing.T) {
	want, got := sample(), everything{}
	want.another = &want
	bytes, err := Encode(&want)
	require.NoError(t, err)
	require.NoError(t, Decode(bytes, &got))
	assert.Equal(t, sample(), got)
}

func TestAStructMayGainFieldsButNotLoseOne(t *testing.T) {
	bytes, err := Encode(&place{1, 300})
	require.NoError(t, err)
	var grown struct{ z, y, x int }
	require.NoError(t, Decode(bytes, &grown))
	assert.Equal(t, []int{1, 300, 0}, []int{grown.x, grown.y, grown.z})
	require.ErrorContains(t, Decode(bytes, &struct{ x int }{}), `no field "y"`)
	assert.ErrorContains(t, Decode(bytes, &struct{ x, y int8 }{}), "300 is no int8")
}

func TestBytesThatAreCutAreRefused(t *testing.T) {
	bytes, err := Encode(new(sample()))
	require.NoError(t, err)
	for size := range bytes {
		require.Error(t, Decode(bytes[:size], &everything{}), size)
	}
}
