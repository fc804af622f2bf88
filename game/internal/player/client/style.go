package client

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// styleChoice is the player's unit style. It goes out once, with the first flag: a later one could crash NetPanzer's clients.
type styleChoice struct {
	style rules.Style
	final bool
}

// MayChooseStyle reports whether the game has styles to choose from, and the player has not yet chosen a flag.
func (c *Client) MayChooseStyle() bool {
	return len(c.World.UnitStyles) > 1 && !c.style.final && !c.joining.observer
}

// ChooseStyle picks the style that the player's units will have, among World.UnitStyles. The first SetFlag makes it final.
func (c *Client) ChooseStyle(style rules.Style) {
	if c.MayChooseStyle() && int(style) < len(c.World.UnitStyles) {
		c.style.style = style
	}
}

// ChosenStyle returns the style that was last picked.
func (c *Client) ChosenStyle() rules.Style { return c.style.style }

func (c *Client) preferStyle(name string) {
	if i := slices.IndexFunc(c.World.UnitStyles, func(other string) bool { return strings.EqualFold(name, other) }); i >= 0 {
		c.ChooseStyle(rules.Style(i))
	}
}

// settleStyle sends even the first style, since a slot on NetPanzer's server keeps that of its last player.
func (c *Client) settleStyle() {
	if c.MayChooseStyle() {
		c.outbox.requests = append(c.outbox.requests, &wire.StyleUpdate{Style: c.style.style})
	}
	c.style.final = true
}
