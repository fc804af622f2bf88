package master

import (
	"bytes"
	"encoding/hex"
	"errors"
	"net"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"github.com/panzer8/panzer8/game/internal/net/throttle"
)

// A reply is larger than its request, and the sender's address can be forged, so replies are rationed.
const (
	replyInterval       = 500 * time.Millisecond // for each address, after the burst
	replyBurst          = 64                     // a status and all its flags
	replyBytesPerSecond = 64 << 10               // for all addresses together
)

// Answer replies to queries until conn is closed. It calls status from its own goroutine.
func Answer(conn *net.UDPConn, status func() *Status) {
	perAddress := throttle.New(replyInterval, replyBurst)
	total := rate.NewLimiter(replyBytesPerSecond, replyBytesPerSecond)
	request := make([]byte, 512)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(request)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		now := time.Now()
		if err != nil || !perAddress.Allow(from.Addr(), now) {
			continue
		}
		if reply := replyTo(request[:n], status); len(reply) > 0 && total.AllowN(now, len(reply)) {
			_, _ = conn.WriteToUDPAddrPort(reply, from) // as with a lost datagram, the asker tries again
		}
	}
}

func replyTo(request []byte, status func() *Status) []byte {
	if !bytes.HasPrefix(request, []byte{'\\'}) {
		return nil
	}
	switch words := append(tokens(request), ""); words[0] {
	case "status":
		return status().encode()
	case "echo":
		return []byte(words[1])
	case "getflag":
		for _, player := range status().Players {
			if strconv.Itoa(player.Slot) == words[1] {
				return message("flag", player.Slot, hex.EncodeToString(player.Flag))
			}
		}
	}
	return nil
}
