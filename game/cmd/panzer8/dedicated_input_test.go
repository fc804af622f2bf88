package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAServerWithoutAnInteractiveConsoleReadsNoCommands(t *testing.T) {
	serverFolder(t, "server.interactive_console = false\nserver.bots = 1")
	d := startDedicated(t, strings.NewReader("quit\n"))
	d.await("player joined")
	assert.Empty(t, d.exitCode)
	d.terminate()
}
