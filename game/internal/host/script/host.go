package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// User is what the user's commands can do.
type User interface {
	Say(text string)     // chat to all, as the local player
	TeamSay(text string) // chat to allies
	Show(text string)    // a line for the local player alone
	Quit()
}

// Player is a script's view of a player.
type Player struct {
	Slot                    rules.PlayerID
	Name                    string
	Address                 string // ADDRESS:PORT, or "local"
	Kills, Losses, Outposts int
}

// Game is what every script on a server can do.
type Game interface {
	Say(text string) // as the server, to all
	SayTo(slot rules.PlayerID, text string)
	ShowHost(text string) // to whoever plays in the server's own process
	Players() []Player
	DestroyUnits(slot rules.PlayerID) error
}

// Admin is what the server's commands can do.
type Admin interface {
	Game
	Maps() []string
	Profiles() []string
	ChangeMap(name string) error
	Kick(slot rules.PlayerID) error
	SyncFlagTimer()
	Quit()
}

func (s *sandbox) speaking(use func(text string)) lua.LGFunction {
	return func(l *lua.LState) int {
		use(s.speech(l, lua51.CheckString(l, 1)))
		return 0
	}
}

// slotArgument reads the first argument, which may be a string straight from a command line. A number that no slot can have
// gives rules.Nobody and an error.
func (s *sandbox) slotArgument(l *lua.LState) (rules.PlayerID, error) {
	if n := s.CheckInt(l, 1); n >= 0 && n <= int(rules.Nobody) {
		return rules.PlayerID(n), nil
	}
	return rules.Nobody, fmt.Errorf("nobody is in slot %.20s", lua51.CheckString(l, 1))
}

func (s *sandbox) takingSlot(use func(slot rules.PlayerID) error) lua.LGFunction {
	return func(l *lua.LState) int {
		slot, err := s.slotArgument(l)
		raise(l, err)
		return raise(l, use(slot))
	}
}

func takingNothing(use func()) lua.LGFunction {
	return func(*lua.LState) int {
		use()
		return 0
	}
}

func listing[T any](s *sandbox, list func() []T, convert func(T) lua.LValue) lua.LGFunction {
	return func(l *lua.LState) int {
		array := s.NewTable(nil)
		for _, item := range list() {
			array.Append(s.PayFor(l, convert(item)))
		}
		return push(l, s.PayFor(l, array))
	}
}

func (s *sandbox) playerValue(player Player) lua.LValue {
	table := s.NewTable(nil)
	table.RawSetString("id", lua.LNumber(player.Slot))
	table.RawSetString("name", stringValue(player.Name))
	table.RawSetString("ip", stringValue(player.Address))
	table.RawSetString("kills", lua.LNumber(player.Kills))
	table.RawSetString("losses", lua.LNumber(player.Losses))
	table.RawSetString("outposts", lua.LNumber(player.Outposts))
	return table
}

func (s *sandbox) offerUser(user User) {
	s.offer(lua51.Functions{
		"say":           s.speaking(user.Say),
		"teamsay":       s.speaking(user.TeamSay),
		"scriptmessage": s.speaking(func(text string) { user.Show("* " + text) }),
		"quit":          takingNothing(user.Quit),
	})
}

func (s *sandbox) offerGame(game Game) {
	s.offer(lua51.Functions{
		"say":                s.speaking(game.Say),
		"serversay":          s.speaking(game.Say),
		"scriptmessage":      s.print,
		"listplayers":        listing(s, game.Players, s.playerValue),
		"destroyplayerunits": s.takingSlot(game.DestroyUnits),
		"serversayto": func(l *lua.LState) int {
			if slot, err := s.slotArgument(l); err == nil { // an empty slot is no error either
				game.SayTo(slot, s.speech(l, lua51.CheckString(l, 2)))
			}
			return 0
		},
	})
}

func (s *sandbox) offerAdmin(admin Admin) {
	s.offerGame(admin)
	s.offer(lua51.Functions{
		"listmaps":      listing(s, admin.Maps, stringValue),
		"listprofiles":  listing(s, admin.Profiles, stringValue),
		"kick":          s.takingSlot(admin.Kick),
		"syncflagtimer": takingNothing(admin.SyncFlagTimer),
		"quit":          takingNothing(admin.Quit),
		"map": func(l *lua.LState) int {
			if err := admin.ChangeMap(lua51.CheckString(l, 1)); err != nil {
				return push(l, lua.LString(err.Error()))
			}
			return push(l, lua.LString("Changing the map to "+lua51.CheckString(l, 1)))
		},
	})
}
