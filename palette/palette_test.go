package palette

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// randomPalette has few levels in each channel, so that it holds duplicates and searches meet ties.
func randomPalette(seed uint64) *Palette {
	random, p := rand.New(rand.NewPCG(seed, 0)), new(Palette)
	for i := range p {
		p[i] = RGB{uint8(random.IntN(6) * 50), uint8(random.IntN(6) * 50), uint8(random.IntN(6) * 50)}
	}
	return p
}

func TestNearestPrefersTheLowestIndex(t *testing.T) {
	p := &Palette{3: {R: 10}, 4: {R: 30}, 5: {R: 30}}
	assert.EqualValues(t, 3, p.Nearest(RGB{R: 20}))
	assert.EqualValues(t, 4, p.Nearest(RGB{R: 99}))
	assert.EqualValues(t, 0, p.Nearest(RGB{}))
	assert.EqualValues(t, 1, p.NearestOpaque(RGB{}))
}

func TestMatcherAgreesWithNearest(t *testing.T) {
	for _, p := range []*Palette{new(Palette), randomPalette(1), randomPalette(2)} {
		matcher := newMatcher(p)
		for i := range 11 * 11 * 11 {
			c := RGB{uint8(i % 11 * 25), uint8(i / 11 % 11 * 25), uint8(i / 121 * 25)}
			require.Equal(t, p.Nearest(c), matcher.nearest(c), "%v", c)
		}
		assert.Equal(t, p.Nearest(RGB{255, 255, 255}), matcher.nearest(RGB{255, 255, 255}))
	}
}

func TestColorsRoundTrip(t *testing.T) {
	p := randomPalette(1)
	assert.Equal(t, p, FromColors(p.Colors()))
	assert.Equal(t, &Palette{p[0], p[1]}, FromColors(p.Colors()[:2]))
}

func TestNetPanzersColors(t *testing.T) {
	act, err := os.ReadFile("/usr/share/games/netpanzer/wads/netp.act")
	if err != nil {
		t.Skip("NetPanzer's data is not installed")
	}
	p, err := ReadACT(bytes.NewReader(act))
	require.NoError(t, err)

	n := p.Named()
	assert.Equal(t, []Index{1, 78, 248, 255, 208, 157, 207, 241, 187, 75, 229, 143, 225, 159}, []Index{
		n.Black, n.DarkGray, n.Gray224, n.White, n.Red, n.Green, n.Blue, n.Yellow, n.Brown, n.TerreVerte,
		n.UnitAqua, n.UnitBlueGray, n.UnitLightGreen, n.UnitDarkGray,
	})
	hash := func(lookup *Lookup) string { return fmt.Sprintf("%x", sha256.Sum256(lookup[:])) }
	tables := NewTables(p)
	assert.Equal(t, "a0b452f42878b4e7c51117e71e21a9b85813542a92eaa6cfb395e74154c78f61", hash(tables.Gray))
	assert.Equal(t, "def702277a42eb20aa26c4e4c477ba63a7c98417b020988f2b01bf922c2d9f6e", hash(tables.DarkGray))
	for kind, want := range [Kinds]Index{184, 176, 162, 127, 255, 47, 83, 221} {
		assert.Equal(t, want, tables.Table(Kind(kind))[200][100], Kind(kind))
	}
}

func BenchmarkNewTables(b *testing.B) {
	p := randomPalette(1)
	for b.Loop() {
		NewTables(p)
	}
}
