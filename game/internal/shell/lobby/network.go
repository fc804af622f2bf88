package lobby

import (
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Host is the server of a lobby, if that is in this program.
type Host interface {
	ProposeMap(name string) error
	PlanSlot(id rules.PlayerID, plan rules.Slot) error
	Start(caller console.Caller) error
}

// Network is the room of a game that people join. It shows what the server has told its client, to the host too.
type Network struct {
	Client *client.Client
	Host   Host // nil for a guest
	Chat   *Chat
}

// Map implements Room.
func (n *Network) Map() string { return n.Client.World.LobbyMap }

// Places implements Room.
func (n *Network) Places() []Place {
	w := n.Client.World
	places := make([]Place, len(w.Players))
	for id := range w.Players {
		player := &w.Players[id]
		places[id] = Place{Slot: player.Plan, Mine: rules.PlayerID(id) == w.Me}
		if player.Status.Present() && player.Plan.Use == rules.SlotOpen {
			places[id].Person = player.Name
		}
	}
	return places
}

// Leads implements Room.
func (n *Network) Leads() bool { return n.Host != nil }

// ChooseMap implements Room.
func (n *Network) ChooseMap(name string) { n.report(n.Host.ProposeMap(name)) }

// Plan implements Room.
func (n *Network) Plan(id rules.PlayerID, slot rules.Slot) {
	if n.Leads() {
		n.report(n.Host.PlanSlot(id, slot))
	} else {
		n.Client.ChooseSeat(slot.Seat)
	}
}

// Start begins the game, which only the host can.
func (n *Network) Start() {
	n.report(n.Host.Start(console.Caller{Slot: n.Client.World.Me, Print: n.Chat.Notice}))
}

func (n *Network) report(err error) {
	if err != nil {
		n.Chat.Notice("Not done: " + err.Error())
	}
}
