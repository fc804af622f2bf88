package wire

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func TestNetPanzersTrafficReencodesToTheSameBytes(t *testing.T) {
	for name, want := range map[string]struct{ frames, steps int }{
		wiretest.JoinAndMapChange: {36 + 80, 8},
		wiretest.ClientBattle:     {49 + 879, 3319},
		wiretest.LateJoin:         {36 + 376, 1525},
	} {
		t.Run(name, func(t *testing.T) {
			frames, steps := wiretest.Read(t, name), 0
			require.Len(t, frames, want.frames)
			for _, frame := range frames {
				message, err := Decode(frame.Bytes)
				require.NoError(t, err)
				switch m := message.(type) {
				case *JoinRequest: // NetPanzer leaves junk after the password
					clear(frame.Bytes[6+len(m.Password):])
				case *Opcodes:
					steps += len(slices.DeleteFunc(slices.Clone(m.Records), func(o Opcode) bool { return o.Op != OpMove }))
				}
				require.Equal(t, frame.Bytes, Protocol1122.Append(nil, message), "%T", message)
			}
			assert.Equal(t, want.steps, steps)
		})
	}
}

func TestFieldsMeanWhatNetPanzerMeans(t *testing.T) {
	var first []Message
	for _, frame := range wiretest.Read(t, wiretest.JoinAndMapChange) {
		message, err := Decode(frame.Bytes)
		require.NoError(t, err)
		first = append(first, message)
	}
	assert.Contains(t, first, &GameSetup{
		MaxPlayers: 8, MaxUnits: 288, Map: "Duell", Wind: 30, PowerUps: true, FragLimit: 300, TimeLimit: 30, Elapsed: 1, FlagTime: 1,
	})
	assert.Contains(t, first, EndRound())
	assert.Contains(t, first, &CycleMap{Map: "Cramped"})
	assert.Contains(t, first, &Chat{Scope: FromServer, Player: rules.Nobody, Text: "hello"})
}

// The extras are a promise to earlier releases, as peers and in replays.
func TestExtrasKeepTheirBytes(t *testing.T) {
	for want, message := range map[string]Message{
		"\xc8\x00": &Hello{},
		"\xc8\x01\x01\x2c\x01\x00\x00\x1e\x00\x00\x00\x05\x00\x02\x00\x01\x01\x00": &Rules{
			Type: rules.FragLimit, FragLimit: 300, TimeLimit: 30, OutpostsToWin: 5, OutpostLimit: 2, Zone: rules.PadZone, Outposts: true,
		},
		"\xc8\x02\x03": &Winner{Player: 3},
		"\xc8\x03bye":  &Farewell{Reason: "bye"},
		"\xc8\x04\x07\x00\xff\xff\x09\x23\x50\x00\x14\x00\x28": &UnitState{
			Unit: 7, HitPoints: -1, Hull: 9, Turret: 35, Gun: rules.Gun{Damage: 80, Range: 20, Reload: 40},
		},
		"\xc8\x05\x07\x00\x00\x01\x06\x01\x00\x00\x00\x02" + strings.Repeat("\x00", 14): &Order{
			Unit: 7, Command: rules.CommandAttackMove, Goal: terrain.Tile{X: 1, Y: 2},
		},
	} {
		assert.Equal(t, []byte(want), Protocol1122.Append(nil, message))
		assert.True(t, IsExtra(message))
		decoded, err := Decode([]byte(want))
		require.NoError(t, err)
		assert.Equal(t, message, decoded)
	}
	assert.False(t, IsExtra(&Order{Command: rules.CommandFire}))
}

func TestGameSetupFromA32BitServer(t *testing.T) {
	want := &GameSetup{MaxPlayers: 4, Map: "Duell", Elapsed: 77, FlagTime: 5}
	got, err := Decode(slices.Delete(Protocol1122.Append(nil, want), 63, 67))
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestTextIsLatin1OnTheWire(t *testing.T) {
	encoded := Append(nil, &ChatRequest{Scope: ToAll, Text: "Grüße ☃"})
	assert.Equal(t, []byte("\x0a\x00\x03Gr\xfc\xdfe ?"), encoded)
	decoded, err := Decode(encoded)
	require.NoError(t, err)
	assert.Equal(t, &ChatRequest{Scope: ToAll, Text: "Grüße ?"}, decoded)
	assert.Len(t, Append(nil, &Chat{Text: strings.Repeat("x", 1000)}), MaxMessageSize)
}

func TestTextWithoutAnEndIsCut(t *testing.T) {
	decoded, err := Decode(append([]byte{8, 0}, strings.Repeat("x", 128)...))
	require.NoError(t, err)
	assert.Equal(t, &CycleMap{Map: strings.Repeat("x", 127)}, decoded)
}

func TestMalformedMessagesAreRefusedWithTheCause(t *testing.T) {
	withByte := func(m Message, offset int, value byte) []byte {
		encoded := Append(nil, m)
		encoded[offset] = value
		return encoded
	}
	for cause, encoded := range map[string][]byte{
		"length 1 is outside":    {2},
		"too short":              Append(nil, &UnitCreate{})[:13],
		"a Multi inside a Multi": Append(nil, &Multi{Items: []Message{&Multi{}}}),
		"200 bytes too short":    {0, 0, 200, 0},
		"no such opcode":         {4, 0, 9, 0, 0, 0},
		"neighbouring tile":      {4, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0},
		"kind 0 and routing 1":   withByte(&Order{}, 5, 2),
		"no such command":        withByte(&Order{}, 6, 99),
		"no such heading":        withByte(&Order{}, 17, 8),
		"offered (0) or broken":  withByte(&AllyRequest{}, 4, 2),
		"no such angle":          withByte(&UnitState{}, 6, 36),
	} {
		_, err := Decode(encoded)
		require.ErrorIs(t, err, ErrMalformed, cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestUnknownMessagesAndSurplusBytesAreSkipped(t *testing.T) {
	stream := []byte{3, 0, 77, 1, 0 /* unknown */, 4, 0, 3, 0, 5, 99 /* surplus */, 10, 0, 0, 0, 2, 0, 77, 1, 2, 0, 8, 1}
	r := iotest.OneByteReader(bytes.NewReader(stream))
	_, err := new(Stream).ReadFrame(r)
	require.ErrorIs(t, err, ErrUnknown)
	for _, want := range []Message{&YourID{Player: 5}, &Multi{Items: []Message{&RoundStart{}}}} {
		got, err := new(Stream).ReadFrame(r)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err = new(Stream).ReadFrame(r)
	assert.ErrorIs(t, err, io.EOF)
}

func TestBatchesFitAFrameAndKeepTheOrder(t *testing.T) {
	var orders, unpacked []Message
	for id := range unit.ID(100) {
		orders = append(orders, &Order{Unit: id})
	}
	batches := Batch(orders)
	assert.Len(t, Unbatch(batches[0]), 18)
	for _, batch := range batches {
		assert.LessOrEqual(t, len(Append(nil, batch)), MaxMessageSize)
		unpacked = append(unpacked, Unbatch(batch)...)
	}
	assert.Equal(t, orders, unpacked)
	assert.LessOrEqual(t, len(Append(nil, BatchOpcodes(slices.Repeat([]Opcode{{Op: OpMove}}, 100))[0])), 490)
}

func TestPipeDeliversWhatWasSentBeforeItClosed(t *testing.T) {
	near, far := Pipe()
	message, err := far.Receive()
	require.NoError(t, err)
	assert.Nil(t, message)

	near.Send(&Ping{})
	require.NoError(t, near.Close())
	near.Send(&PingAck{})
	message, err = far.Receive()
	require.NoError(t, err)
	assert.Equal(t, &Ping{}, message)
	_, err = far.Receive()
	assert.ErrorIs(t, err, io.EOF)
}

func FuzzDecode(f *testing.F) {
	for code := range messageTypes {
		f.Add(Append(nil, Full.blank(code)), false)
		f.Add(Protocol1128.Append(nil, Full.blank(code)), true)
	}
	f.Add(Protocol1128.Append(nil, &UnitCreate{Figures: &Figures{}}), true)
	for _, frame := range wiretest.Read(f, wiretest.JoinAndMapChange) {
		f.Add(frame.Bytes, false)
	}
	f.Fuzz(func(t *testing.T, encoded []byte, in1128 bool) {
		dialect := Full
		if in1128 {
			dialect = Protocol1128
		}
		message, err := dialect.Decode(encoded)
		if err != nil {
			return
		}
		canonical := dialect.AppendFrame(nil, message)
		if len(canonical) == 0 || len(canonical) > MaxMessageSize {
			return // a short weapon name or game setup grew to its full form
		}
		again, err := dialect.Decode(canonical[lengthSize:])
		require.NoError(t, err)
		assert.Equal(t, canonical, dialect.AppendFrame(nil, again))
	})
}
