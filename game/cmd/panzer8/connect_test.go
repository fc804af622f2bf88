package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/remote"
)

func TestEveryWayToNameAServer(t *testing.T) {
	for _, args := range []string{
		"-c tanks.example:4000/p", "--connect=netpanzer://tanks.example:4000/p", "netpanzer://tanks.example:4000/p -g",
	} {
		f, _, err := parseFlags(strings.Fields(args), streams{})
		require.NoError(t, err, args)
		assert.Equal(t, &remote.Address{HostPort: "tanks.example:4000", Locked: true}, f.Join.server(), args)
	}
	for args, cause := range map[string]string{
		"skirmish":                           "only a netpanzer:// link",
		"-c tanks.example:port":              "the port must be a number",
		"-c a.example netpanzer://b.example": "exclude each other",
		"-c a.example --map Duell":           "do not go with joining",
		"-c a.example -b a.example":          "does not go with --bot",
		"-b a.example --bots hard,easy":      "one level",
	} {
		_, _, err := parseFlags(strings.Fields(args), streams{})
		assert.ErrorContains(t, err, cause, args)
	}
}

func TestABotPlaysUntilTheServerEnds(t *testing.T) {
	serverFolder(t, `game.gamepass = "sesame"`)
	server := startDedicated(t, strings.NewReader(""), "-b", "127.0.0.1:1") // -d wins
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	defer output.Close()
	args := []string{"-b", server.address(), "--data=builtin", "--bots=hard", "--set=player.name=Rusty"}
	bot := &dedicatedRun{t: t, output: output.Name(), exitCode: make(chan int, 1)}

	assert.Equal(t, exitFailure, run(t.Context(), args, streams{out: output, err: output}))
	bot.await("wrong password")

	go func() {
		bot.exitCode <- run(t.Context(), append(args, "--set=game.gamepass=sesame"), streams{out: output, err: output})
	}()
	bot.await("joined .*level=hard")
	server.await("joined.*Rusty")
	server.terminate()
	assert.Zero(t, <-bot.exitCode)
	bot.await(`disconnected reason="the server shut down"`)
}
