package palette

import (
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACTForms(t *testing.T) {
	p := randomPalette(1)
	for name, form := range map[string]struct {
		tail []byte
		want ACT
	}{
		"plain":            {nil, ACT{Palette: *p, Count: 256, Transparent: -1}},
		"trailer":          {[]byte{0, 16, 0, 3}, ACT{Palette: *p, HasTrailer: true, Count: 16, Transparent: 3}},
		"none transparent": {[]byte{1, 0, 0xff, 0xff}, ACT{Palette: *p, HasTrailer: true, Count: 256, Transparent: -1}},
		"more colours":     {make([]byte, 30), ACT{Palette: *p, Count: 256, Transparent: -1}},
	} {
		file, err := DecodeACT(bytes.NewReader(slices.Concat(p.triples(), form.tail)))
		require.NoError(t, err, name)
		assert.Equal(t, &form.want, file, name)
	}
	var written bytes.Buffer
	require.NoError(t, p.WriteACT(&written))
	assert.Equal(t, p.triples(), written.Bytes())
}

func TestWrongSizesAreRefused(t *testing.T) {
	_, err := ReadACT(bytes.NewReader(make([]byte, 767)))
	require.ErrorContains(t, err, "cut short: 767 bytes")
	_, err = ReadACT(bytes.NewReader(make([]byte, MaxACTSize+1)))
	require.ErrorIs(t, err, ErrFormat)
	_, err = DecodeTBL(bytes.NewReader(make([]byte, 66303)))
	require.ErrorContains(t, err, "cut short: 66303 bytes of 66304")
	_, err = DecodeTBL(bytes.NewReader(make([]byte, 66305)))
	require.ErrorIs(t, err, ErrFormat)
}

func tblFile(tb testing.TB, table *Table, p *Palette) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, NewTBL(table, p).Encode(&file))
	return file.Bytes()
}

func TestTBLRowsAreTheScreensPixel(t *testing.T) {
	const screen, sprite = 2, 5
	table := &Table{sprite: {screen: 99}}
	assert.EqualValues(t, 99, tblFile(t, table, new(Palette))[768+screen*256+sprite])
}

func TestLoadTablesTakesOnlyThoseOfItsPalette(t *testing.T) {
	p, stored := randomPalette(1), &Table{{1, 2, 3}}
	paddedHeader := tblFile(t, stored, p)
	for i, c := range p[:192] {
		copy(paddedHeader[4*i:], []byte{c.R, c.G, c.B, 0x77})
	}
	dir := fstest.MapFS{
		"2080.tbl":     {Data: tblFile(t, stored, p)},
		"4060.tbl":     {Data: paddedHeader},
		"Brighten.tbl": {Data: tblFile(t, stored, randomPalette(2))},
	}
	tables, err := LoadTables(dir, p)
	require.NoError(t, err)
	assert.Equal(t, stored, tables.Mix2080)
	assert.Equal(t, stored, tables.Mix4060)
	assert.Equal(t, p.Table(Brighten), tables.Brighten)
	assert.Equal(t, p.Table(DarkenALot), tables.DarkenALot)

	dir["8020.tbl"] = &fstest.MapFile{Data: []byte("cut")}
	_, err = LoadTables(dir, p)
	require.ErrorContains(t, err, "8020.tbl: palette: TBL file is cut short")
}

func FuzzDecodeACT(f *testing.F) {
	f.Add(randomPalette(1).triples())
	f.Add(append(randomPalette(2).triples(), 0, 16, 0xff, 0xff))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := DecodeACT(bytes.NewReader(data))
		if err != nil {
			require.ErrorIs(t, err, ErrFormat)
			return
		}
		var again bytes.Buffer
		require.NoError(t, file.Encode(&again))
		require.Equal(t, data[:again.Len()], again.Bytes())
		require.Equal(t, len(data) == 772, again.Len() == 772)
	})
}

func FuzzDecodeTBL(f *testing.F) {
	f.Add(tblFile(f, &Table{{1, 2}, {3}}, randomPalette(1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := DecodeTBL(bytes.NewReader(data))
		if err != nil {
			require.ErrorIs(t, err, ErrFormat)
			return
		}
		var again bytes.Buffer
		require.NoError(t, file.Encode(&again))
		require.Equal(t, data, again.Bytes())
	})
}
