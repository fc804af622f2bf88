package server_test

import (
	"fmt"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/net/transport"
)

func TestAServerThatCannotAnswerQueriesSaysSoAndGoesOn(t *testing.T) {
	t.Parallel()
	probe, err := transport.Listen("127.0.0.1", 0)
	require.NoError(t, err)
	require.NoError(t, probe.Close())
	taken, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(probe.Addr()))
	require.NoError(t, err)
	defer taken.Close()

	g := newGame(t, fmt.Sprint("server.port=", probe.Addr().Port()))
	g.joinAt(g.listen(), "Ox")
	assert.Contains(t, g.log.String(), "status queries go unanswered")
}
