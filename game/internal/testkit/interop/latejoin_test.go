package interop

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/testkit/gametest"
	"github.com/panzer8/panzer8/game/unit"
)

// NetPanzer's client crashes if a tank is damaged before its join has ended. That depends on timing, so this checks the order.
func TestNoOpcodesComeBeforeTheEndOfALateJoin(t *testing.T) {
	m, err := match.New(gametest.Builtin(t), server.Options{Settings: settings.Defaults(), Seed: 1})
	require.NoError(t, err)
	defer m.Close()
	require.NoError(t, m.AddBots([]rules.Difficulty{rules.Hard, rules.Hard}))
	for range 5 * unit.Second {
		require.NoError(t, m.Step())
	}
	var late *client.Client
	heard := false
	late = m.Join(client.Options{Name: "Late", Tap: func(_ unit.Tick, message wire.Message) {
		if _, isOpcodes := message.(*wire.Opcodes); isOpcodes {
			require.NotEqual(t, world.Joining, late.World.Phase)
			heard = true
		}
	}})
	for range unit.Second {
		require.NoError(t, m.Step())
	}
	require.True(t, heard)
}

// NetPanzer's client crashes if it draws a frame between being told to choose a flag and the end of its join.
func TestNetPanzersJoinEndsBeforeItIsToldToChooseAFlag(t *testing.T) {
	m, err := match.New(gametest.Builtin(t), server.Options{Settings: settings.Defaults(), Seed: 1})
	require.NoError(t, err)
	defer m.Close()
	near, far := wire.Pipe()
	m.Server.Accept(near)
	var heard []string
	for _, step := range []wire.Message{
		&wire.JoinRequest{Version: wire.Version}, &wire.ConnectRequest{}, &wire.ClientSettings{Name: "Real"}, &wire.SetupAck{},
	} {
		far.Send(step)
		require.NoError(t, m.Step())
	}
	for frame, _ := far.Receive(); frame != nil; frame, _ = far.Receive() {
		for _, message := range wire.Unbatch(frame) {
			if progress, is := message.(*wire.Progress); is && progress.Stage == wire.StageDone {
				heard = append(heard, "done")
			}
			if state, is := message.(*wire.PlayerState); is && state.Status == wire.ChoosingFlag {
				heard = append(heard, "choose")
			}
		}
	}
	require.Equal(t, []string{"done", "choose"}, heard)
}
