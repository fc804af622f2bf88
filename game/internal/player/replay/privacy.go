package replay

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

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
	// NetPanzer's server relays a login that lacks its slash, or that was sent to allies.
	commandLike = regexp.MustCompile(`(?i)^\s*/|adminlogin|adminpass|gamepass`)
	ipv4Like    = regexp.MustCompile(`\d{1,3}(\.\d{1,3}){3}(:\d+)?`)
	ipv6Like    = regexp.MustCompile(`[[:xdigit:]]*(:[[:xdigit:]]*){2,}`)
)

// shareableChat keeps only what players say. The server's answers to an admin hold addresses and passwords,
// and nothing on the wire tells them from what it says to everybody.
func shareableChat(chat *wire.Chat, passwords []string) wire.Message {
	fromPlayer := chat.Player != rules.Nobody && (chat.Scope == wire.ToAll || chat.Scope == wire.ToAllies)
	spoken := func(password string) bool { return password != "" && strings.Contains(chat.Text, password) }
	if !fromPlayer || commandLike.MatchString(chat.Text) || slices.ContainsFunc(passwords, spoken) {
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
