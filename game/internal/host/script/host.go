package script

import (
	lua "github.com/yuin/gopher-lua"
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
	Slot                    int
	Name                    string
	Address                 string // ADDRESS:PORT, or "local"
	Kills, Losses, Outposts int
}

// Game is what every script on a server can do.
type Game interface {
	Say(text string) // as the server, to all
	SayTo(slot int, text string)
	Players() []Player
	DestroyUnits(slot int) error
}

// Admin is what the server's commands can do.
type Admin interface {
	Game
	Maps() []string
	Profiles() []string
	ChangeMap(name string) error
	Kick(slot int) error
	SyncFlagTimer()
	Quit()
}

func (s *sandbox) speaking(use func(text string)) lua.LGFunction {
	return func(l *lua.LState) int {
		use(s.budget.speech(l, l.CheckString(1)))
		return 0
	}
}

// Slots may arrive as strings, straight from a command line; CheckNumber converts them.
func checkSlot(l *lua.LState, n int) int { return int(l.CheckNumber(n)) }

func takingSlot(use func(slot int) error) lua.LGFunction {
	return func(l *lua.LState) int { return raise(l, use(checkSlot(l, 1))) }
}

func takingNothing(use func()) lua.LGFunction {
	return func(*lua.LState) int {
		use()
		return 0
	}
}

func listing[T any](list func() []T, convert func(*lua.LState, T) lua.LValue) lua.LGFunction {
	return func(l *lua.LState) int {
		array := l.NewTable()
		for _, item := range list() {
			array.Append(convert(l, item))
		}
		return push(l, array)
	}
}

func nameValue(_ *lua.LState, name string) lua.LValue { return lua.LString(name) }

func playerValue(l *lua.LState, player Player) lua.LValue {
	table := l.NewTable()
	table.RawSetString("id", lua.LNumber(player.Slot))
	table.RawSetString("name", lua.LString(player.Name))
	table.RawSetString("ip", lua.LString(player.Address))
	table.RawSetString("kills", lua.LNumber(player.Kills))
	table.RawSetString("losses", lua.LNumber(player.Losses))
	table.RawSetString("outposts", lua.LNumber(player.Outposts))
	return table
}

func (s *sandbox) offerUser(user User) {
	s.offer(map[string]lua.LGFunction{
		"say":           s.speaking(user.Say),
		"teamsay":       s.speaking(user.TeamSay),
		"scriptmessage": s.speaking(func(text string) { user.Show("* " + text) }),
		"quit":          takingNothing(user.Quit),
	})
}

func (s *sandbox) offerGame(game Game) {
	s.offer(map[string]lua.LGFunction{
		"say":                s.speaking(game.Say),
		"serversay":          s.speaking(game.Say),
		"scriptmessage":      s.print,
		"listplayers":        listing(game.Players, playerValue),
		"destroyplayerunits": takingSlot(game.DestroyUnits),
		"serversayto": func(l *lua.LState) int {
			game.SayTo(checkSlot(l, 1), s.budget.speech(l, l.CheckString(2)))
			return 0
		},
	})
}

func (s *sandbox) offerAdmin(admin Admin) {
	s.offerGame(admin)
	s.offer(map[string]lua.LGFunction{
		"listmaps":      listing(admin.Maps, nameValue),
		"listprofiles":  listing(admin.Profiles, nameValue),
		"kick":          takingSlot(admin.Kick),
		"syncflagtimer": takingNothing(admin.SyncFlagTimer),
		"quit":          takingNothing(admin.Quit),
		"map": func(l *lua.LState) int {
			if err := admin.ChangeMap(l.CheckString(1)); err != nil {
				return push(l, lua.LString(err.Error()))
			}
			return push(l, lua.LString("Changing the map to "+l.CheckString(1)))
		},
	})
}
