package wav

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func chunk(name, body string) string {
	return name + string(binary.LittleEndian.AppendUint32(nil, uint32(len(body)))) + body
}

func formatChunk(f format, extension string) string {
	body, _ := binary.Append(nil, binary.LittleEndian, f)
	return chunk("fmt ", string(body)+extension)
}

func mono(encoding, bits uint16) string {
	return formatChunk(format{Encoding: encoding, Channels: 1, Rate: 11025, Bits: bits}, "")
}

func file(chunks ...string) string { return chunk("RIFF", "WAVE"+strings.Join(chunks, "")) }

func TestDecodeReadsEveryFlavour(t *testing.T) {
	eightBits := chunk("data", "\x80\x00\xC0")
	extended := formatChunk(format{Encoding: extensible, Channels: 1, Rate: 11025, Bits: 8}, "........\x01\x00..............")
	for name, content := range map[string]string{
		"odd length, unpadded":   file(mono(integerPCM, 8), eightBits),
		"LIST after no padding":  file(mono(integerPCM, 8), eightBits, chunk("LIST", "INFO")),
		"odd chunk before":       file(chunk("JUNK", "abc")+"\x00", mono(integerPCM, 8), eightBits),
		"extensible":             file(extended, eightBits),
		"written to a pipe":      file(mono(integerPCM, 8), "data\xFF\xFF\xFF\xFF\x80\x00\xC0"),
		"16 bits":                file(mono(integerPCM, 16), chunk("data", "\x00\x00\x00\x80\x00\x40")),
		"24 bits":                file(mono(integerPCM, 24), chunk("data", "\x00\x00\x00\x00\x00\x80\x00\x00\x40")),
		"floats: 0, -2 and 0.50": file(mono(floatPCM, 32), chunk("data", "\x00\x00\x00\x00\x00\x00\x00\xC0\x00\x00\x00\x3F")),
	} {
		sound, err := Decode(strings.NewReader(content))
		require.NoError(t, err, name)
		require.Len(t, sound.Samples, 3, name)
		assert.InDeltaSlice(t, []int16{0, -32768, 16384}, sound.Samples, 1, name)
	}
}

func TestSamplesOfUnknownLengthAreAllTheRest(t *testing.T) {
	for _, size := range []string{"\x00\xF0\xFF\x7F", "\xFC\xEF\xFF\x7F", "\x00\x00\x00\x80", "\x00\x00\x00\x00"} {
		sound, err := Decode(strings.NewReader("RIFF" + size + "WAVE" + mono(integerPCM, 16) + "data" + size + "\x01\x00\x02\x00"))
		require.NoError(t, err)
		assert.Equal(t, []int16{1, 2}, sound.Samples)
	}
	sound, err := Decode(strings.NewReader(file(mono(integerPCM, 16), chunk("data", ""), chunk("LIST", "text"))))
	require.NoError(t, err)
	assert.Empty(t, sound.Samples, "a sound that really is empty")
}

func TestDecodeNamesTheFault(t *testing.T) {
	samples := chunk("data", "abcd")
	for want, content := range map[string]string{
		"not a WAV file":      "OggS and then some more",
		"cut short":           file(mono(integerPCM, 8), samples[:10]),
		"before their format": file(samples),
		"encoding 7":          file(mono(7, 8), samples),
		"6 channels":          file(formatChunk(format{Encoding: integerPCM, Channels: 6, Rate: 8000, Bits: 8}, ""), samples),
		"0 Hz":                file(formatChunk(format{Encoding: integerPCM, Channels: 1, Bits: 8}, ""), samples),
		"more than 64 MiB":    file(mono(integerPCM, 8), "data\x00\x00\x00\x70"),
	} {
		_, err := Decode(strings.NewReader(content))
		assert.ErrorContains(t, err, want)
	}
}

func TestEncodeKeepsTheSound(t *testing.T) {
	for _, sound := range []*Sound{
		{Rate: 1000, Channels: 1, Bits: 8, Samples: []int16{-32768, 0, 32512}},
		{Rate: 1000, Channels: 2, Bits: 16, Samples: []int16{-32768, 32767, 1, -1, 0, 5}},
	} {
		var written bytes.Buffer
		require.NoError(t, Encode(&written, sound))
		assert.EqualValues(t, written.Len()-8, binary.LittleEndian.Uint32(written.Bytes()[4:]), "the RIFF size")
		got, err := Decode(&written)
		require.NoError(t, err)
		assert.Equal(t, sound, got)
		assert.Equal(t, 3*time.Millisecond, got.Duration())
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(file(mono(integerPCM, 16), chunk("data", "abcd")))
	f.Fuzz(func(t *testing.T, content string) {
		if sound, err := Decode(strings.NewReader(content)); err == nil {
			assert.Zero(t, len(sound.Samples)%sound.Channels)
			assert.LessOrEqual(t, len(sound.Samples), len(content))
		}
	})
}
