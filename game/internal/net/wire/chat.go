package wire

import "github.com/panzer8/panzer8/game/internal/rules"

// MaxChat is the longest line that a server relays, in characters.
const MaxChat = 150

// Scope is who hears a line of chat.
type Scope uint8

// The scopes. Only a server may use FromServer.
const (
	ToAllies   Scope = 1
	ToAll      Scope = 3
	FromServer Scope = 4
)

// ChatRequest asks the server to relay a line. A line to all that starts with a slash is a server command.
type ChatRequest struct {
	Scope Scope
	Text  string
}

func (m *ChatRequest) fields(c *codec) {
	u8(c, &m.Scope)
	c.trailingText(&m.Text)
}

// Chat is a line from a player or from the server.
type Chat struct {
	Scope  Scope
	Player rules.PlayerID
	Text   string
}

func (m *Chat) fields(c *codec) {
	u8(c, &m.Scope)
	u8(c, &m.Player)
	c.trailingText(&m.Text)
}
