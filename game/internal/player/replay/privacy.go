package replay

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// shareable returns a message as it may be given to strangers, or nil if it may not.
func shareable(message wire.Message, passwords ...string) wire.Message {
	switch m := message.(type) {
	case *wire.Chat:
		return shareableChat(m, passwords)
	case *wire.JoinRequest, *wire.ChatRequest, *wire.Farewell:
		return nil // free text that no world reads
	}
	return message
}

var (
	ipv4Like = regexp.MustCompile(`\d{1,3}(\.\d{1,3}){3}(:\d+)?`)
	ipv6Like = regexp.MustCompile(`[[:xdigit:]]*(:[[:xdigit:]]*){2,}`)
)

// shareableChat keeps what players say, and what the server marks as said to everybody. Its other lines may be answers to an
// admin, with addresses and passwords. NetPanzer's server marks none, and relays a login that lacks its slash.
func shareableChat(chat *wire.Chat, passwords []string) wire.Message {
	fromPlayer := chat.Player != rules.Nobody && (chat.Scope == wire.ToAll || chat.Scope == wire.ToAllies)
	announced := chat.Player == wire.Everybody && chat.Scope == wire.FromServer
	commandLike := strings.HasPrefix(strings.TrimSpace(chat.Text), "/") || console.MayHoldPassword(chat.Text)
	spoken := func(password string) bool { return password != "" && strings.Contains(chat.Text, password) }
	if !fromPlayer && !announced || commandLike || slices.ContainsFunc(passwords, spoken) {
		return nil
	}
	return &wire.Chat{Scope: chat.Scope, Player: chat.Player, Text: withoutAddresses(chat.Text)}
}

func withoutAddresses(text string) string {
	const mask = "(address)"
	return ipv6Like.ReplaceAllStringFunc(ipv4Like.ReplaceAllString(text, mask), func(candidate string) string {
		for _, form := range []string{candidate, strings.Trim(candidate, ":")} {
			if _, err := netip.ParseAddr(form); err == nil {
				return mask
			}
		}
		return candidate
	})
}
