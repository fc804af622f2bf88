package client

import (
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// NetPanzer 0.8.7's server drops a client whose frames come about 120 ms apart. Either version drops one that chats faster than
// once in 700 ms, and 0.9 counts flags as chat. Both also lose frames when 200 wait, from all its clients together.
const (
	burstGap       = 11 * unit.Second / 50
	talkGap        = 9 * unit.Tenth
	ordersPerBurst = 900 // 50 frames
)

// outbox holds what the player has asked for until it may be sent.
type outbox struct {
	orders    []wire.Message
	requests  []wire.Message
	talk      []wire.Message // chat and alliance requests, and flags for NetPanzer's server
	nextBurst unit.Tick
	nextTalk  unit.Tick
}

// Flush sends what waits, as far as the server's pace allows. Step does so too; a caller that gives orders
// after Step saves them a tick of waiting by calling it.
func (c *Client) Flush() {
	box, now := &c.outbox, c.World.Tick
	mayTalk := len(box.talk) > 0 && now >= box.nextTalk
	if now < box.nextBurst || len(box.orders)+len(box.requests) == 0 && !mayTalk {
		return
	}
	count := min(len(box.orders), ordersPerBurst)
	burst := append(wire.Batch(box.orders[:count]), box.requests...)
	box.orders, box.requests = box.orders[count:], nil
	if mayTalk {
		burst, box.talk = append(burst, box.talk[0]), box.talk[1:]
		box.nextTalk = now + talkGap
	}
	for _, message := range burst {
		c.conn.Send(message)
	}
	if !c.World.Extras && c.options.Dialect.MindsRhythm() {
		box.nextBurst = now + burstGap
	}
}

// SetFlag chooses the player's flag. The first choice starts play.
func (c *Client) SetFlag(flag wire.Flag) {
	c.settleStyle()
	queue := &c.outbox.talk
	if c.World.Extras {
		queue = &c.outbox.requests
	}
	isFlag := func(m wire.Message) bool { _, is := m.(*wire.FlagUpdate); return is }
	*queue = append(slices.DeleteFunc(*queue, isFlag), &wire.FlagUpdate{Flag: flag})
}

// Produce starts or stops building a type of unit at one of the player's outposts.
func (c *Client) Produce(outpost rules.OutpostID, kind unit.Type, on bool) {
	c.outbox.requests = append(c.outbox.requests, &wire.Production{Outpost: outpost, Type: kind, On: on})
}

// GiveUp makes one of the player's outposts neutral, where World.Rules.GivingUp allows it.
func (c *Client) GiveUp(outpost rules.OutpostID) { c.disown(rules.Disown{Outpost: outpost}) }

// GiveUpAll is GiveUp for all of the player's outposts.
func (c *Client) GiveUpAll() { c.disown(rules.Disown{All: true}) }

func (c *Client) disown(request rules.Disown) {
	if request.Player = c.World.Me; c.World.Rules.GivingUp && int(request.Outpost) < len(c.World.Outposts) {
		c.outbox.requests = append(c.outbox.requests, &wire.Disown{Disown: request})
	}
}

// Say sends a line of chat.
func (c *Client) Say(scope wire.Scope, text string) {
	c.outbox.talk = append(c.outbox.talk, &wire.ChatRequest{Scope: scope, Text: text})
}

// Ally offers alliance to a player, or withdraws it.
func (c *Client) Ally(with rules.PlayerID, offer bool) {
	c.outbox.talk = append(c.outbox.talk, &wire.AllyRequest{Pact: rules.Pact{By: c.World.Me, With: with, Break: !offer}})
}
