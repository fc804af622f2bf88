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

// The captures.
const (
	JoinAndMapChange = "join-and-map-change"
	ClientBattle     = "client-battle"
	LateJoin         = "late-join"
)

// Frame is one message's bytes, without their length.
type Frame struct {
	Tick       unit.Tick // in which its last byte came
	FromServer bool
	Bytes      []byte
}

// Read returns the frames of a capture in the order they came. It is for packages two folders below game/internal.
func Read(tb testing.TB, name string) []Frame {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("../../../../testdata/golden/wire", name+".txt"))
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
