package standin

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/testkit/wiretest"
)

type recorded struct {
	io.Reader
	io.WriteCloser
}

// judge lets both sets of rules hear a capture, until some message from the server makes stop true.
func judge(t *testing.T, name string, stop func(message) bool) (*kicks, *crashes, map[kind]message) {
	t.Helper()
	var (
		k            kicks
		c            crashes
		up, down     line
		firstOfKinds = map[kind]message{}
	)
	for _, frame := range wiretest.Read(t, name) {
		from := &up
		if frame.FromServer {
			from = &down
		}
		from.socket = recorded{Reader: bytes.NewReader(frame.Framed())}
		m, err := from.read()
		require.NoError(t, err)
		switch {
		case !frame.FromServer:
			require.NoError(t, k.hear(frame.Tick.Duration(), m))
			continue
		case stop(m):
			return &k, &c, firstOfKinds
		case m.kind() == opcodes && !c.joined:
			continue // the real server sends these, and counts on the end of the join coming in the same loop
		case m.kind() == keyChange:
			k.key = m[2]
		case m.kind() == gameSetup:
			k.styles = len(unitStyles(m))
		}
		require.NoError(t, c.hear(frame.Tick.Duration(), m))
		for _, item := range m.items() {
			if firstOfKinds[item.kind()] == nil {
				firstOfKinds[item.kind()] = item
			}
		}
	}
	return &k, &c, firstOfKinds
}

func TestTheRealProgramsPass(t *testing.T) {
	for _, name := range []string{wiretest.JoinAndMapChange1128, wiretest.Battle1128, wiretest.LateJoin1128, wiretest.PowerUps1128} {
		k, c, _ := judge(t, name, func(message) bool { return false })
		assert.True(t, k.flagged && c.joined && len(c.units) > 0, name)
	}
}

func TestEachKick(t *testing.T) {
	const ms = time.Millisecond
	long, order, chat := make(message, 30), append(message{6, 0}, make([]byte, 24)...), message{10, 0, 3, 'x'}
	for _, c := range []struct {
		cause    string
		gap      time.Duration
		repeated []message
		fatalAt  int // which repetition; 0 is none
	}{
		{"burst", 0, []message{long}, 20},
		{"burst", 80 * ms, []message{long}, 20},
		{"burst", 120 * ms, []message{long, order}, 20},
		{"", 160 * ms, []message{long}, 0},
		{"", 10 * ms, []message{order}, 0},
		{"at once", 0, []message{order}, 200},
		{"spam", 590 * ms, []message{chat}, 8},
		{"", 600 * ms, []message{chat}, 0},
		{"key 7", 0, []message{{1, 7, 7, 0}}, 1},
		{"style 10", 0, []message{{3, 8, 10}}, 1},
	} {
		k, at, fatalAt := kicks{frames: 2, named: true, styles: 10}, time.Minute, 0
		for i := 1; i <= 250 && fatalAt == 0; i++ {
			for _, m := range c.repeated {
				if err := k.hear(at, m); err != nil && fatalAt == 0 {
					require.ErrorContains(t, err, c.cause)
					fatalAt = i
				}
				at += c.gap
			}
		}
		assert.Equal(t, c.fatalAt, fatalAt, "%s every %v", c.cause, c.gap)
	}
	require.ErrorContains(t, new(kicks).hear(0, make(message, 38)), "opening")
	assert.ErrorContains(t, (&kicks{frames: 1}).hear(0, chat), "before a name")
}

func TestEachCrash(t *testing.T) {
	joining := func() (*crashes, map[kind]message) {
		_, c, first := judge(t, wiretest.LateJoin1128, func(m message) bool { return m.kind() == progress && m[2] == stageDone })
		c.settled = 1
		return c, first
	}
	_, first := joining()
	changed := func(k kind, at int, bytes ...byte) message {
		m := slices.Clone(first[k])
		copy(m[at:], bytes)
		return m
	}
	id := first[unitCreateFull][3:5]
	step := slices.Concat(message{1}, id, make(message, 7))
	for cause, messages := range map[string][]message{
		"before the end of the join": {{4, 0, 7, id[0], id[1], 0}},
		"that it does not have":      {{4, 5, 255, 255, 22, 0, 4, 0}},
		"style 10":                   {changed(unitCreateFull, 60, 10)},
		"style 11":                   {{3, 9, first[unitCreateFull][2], 11}, first[unitCreateFull]},
		"unit styles []":             {changed(gameSetup, 55, 0)},
		"Xriginal":                   {changed(gameSetup, 55, 'X')},
		"map style":                  {changed(gameSetup, 38, 'X')},
		"58 players":                 {changed(gameSetup, 2, 58)},
		"the sprite a/":              {bytes.Replace(first[profile], []byte("MantHN"), []byte("a/ntHN"), 1)},
		"hull angle":                 {changed(unitCreateFull, 13, 36)},
		"slot 8":                     {{3, 9, 8, 0}},
		"1122's id":                  {{7, 2, 0, 0, 0}},
		"of 80 bytes":                {append(message{3, 3}, make([]byte, 78)...)},
		"22 times 5":                 {{4, 5, id[0], id[1], 22, 0, 5, 0}},
		"mid-step":                   {append(message{4, 0}, step...), {4, 5, id[0], id[1], 22, 0, 8, 0}},
		"skips tiles":                {append(message{4, 0}, slices.Repeat(step, 4)...)},
		"opcode 9":                   {{4, 0, 9, 0, 0, 0}},
		"in a Multi":                 {{0, 0, 3, 0, 1, 6, 0}},
	} {
		c, _ := joining()
		var err error
		for _, m := range messages {
			require.NoError(t, err, cause)
			err = c.hear(time.Minute, m)
		}
		require.ErrorContains(t, err, cause)
	}
	assert.ErrorContains(t, new(crashes).hear(0, message{1, 8, 0, 0, 0, 0}), "ping before a slot")
}
