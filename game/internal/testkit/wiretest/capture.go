// Package wiretest reads the captures of NetPanzer's own traffic that lie in testdata.
//
// A capture has a line for each TCP read: milliseconds since the connect, C or S for the sender, and the bytes in hexadecimal.
package wiretest

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/unit"
)

// The captures of protocol 1122.
const (
	JoinAndMapChange = "wire/join-and-map-change"
	ClientBattle     = "wire/client-battle"
	LateJoin         = "wire/late-join"
)

// The captures of protocol 1128.
const (
	JoinAndMapChange1128 = "wire-1128/join-and-map-change"
	Battle1128           = "wire-1128/battle"
	LateJoin1128         = "wire-1128/late-join"
	PowerUps1128         = "wire-1128/power-ups"
)

// Frame is one message's bytes, without their length. In 1128, its class and id may be scrambled.
type Frame struct {
	Tick       unit.Tick // in which its last byte came
	FromServer bool
	Bytes      []byte
}

// Framed returns the bytes as they were on the wire.
func (f Frame) Framed() []byte {
	return append(binary.LittleEndian.AppendUint16(nil, uint16(len(f.Bytes))), f.Bytes...)
}

// Read returns the frames of a capture in the order they came. It is for packages two folders below game/internal.
func Read(tb testing.TB, name string) []Frame {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("../../../../testdata/golden", name+".txt"))
	require.NoError(tb, err)

	var frames []Frame
	pending := map[string][]byte{}
	for line := range strings.Lines(string(text)) {
		var (
			at     time.Duration
			sender string
			read   []byte
		)
		_, err := fmt.Sscanf(line, "%d %s %x", &at, &sender, &read)
		require.NoError(tb, err)
		stream := slices.Concat(pending[sender], read)
		for len(stream) >= 2 && len(stream) >= 2+int(binary.LittleEndian.Uint16(stream)) {
			end := 2 + int(binary.LittleEndian.Uint16(stream))
			frames = append(frames, Frame{unit.Tick(at * time.Millisecond / unit.TickLength), sender == "S", stream[2:end:end]})
			stream = stream[end:]
		}
		pending[sender] = stream
	}
	require.Empty(tb, append(pending["C"], pending["S"]...), "the capture ends inside a frame")
	return frames
}
