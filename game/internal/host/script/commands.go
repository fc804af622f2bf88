package script

import (
	"errors"
	"io/fs"
	"log/slog"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// Commands is a loaded command script, with the tasks that its commands start.
type Commands struct {
	box    *sandbox
	table  string // the global that holds the commands
	caller console.Caller

	failures int // of the task loop, in a row
}

// LoadUserCommands runs scripts/initialize.lua and scripts/usercommands.lua. A missing script is no error, and the result
// is usable even beside one.
func LoadUserCommands(files fs.FS, settings *settings.Settings, user User, log *slog.Logger) (*Commands, error) {
	c := &Commands{box: newSandbox(uint64(time.Now().UnixNano()), log, user.Show), table: "UserCommands"}
	c.box.offerUser(user)
	return c, c.load(files, "scripts/usercommands.lua", settings)
}

// LoadServerCommands is like [LoadUserCommands], for scripts/servercommands.lua.
func LoadServerCommands(files fs.FS, settings *settings.Settings, admin Admin, log *slog.Logger) (*Commands, error) {
	c := &Commands{box: newSandbox(uint64(time.Now().UnixNano()), log, admin.ShowHost), table: "ServerCommands"}
	c.box.offerAdmin(answeringCaller{admin, c})
	return c, c.box.fault(c.load(files, "scripts/servercommands.lua", settings))
}

// Faults returns the first errors of the script and its tasks, as they were shown.
func (c *Commands) Faults() []string { return c.box.faults }

// answeringCaller lets a script answer the console, which has no slot.
type answeringCaller struct {
	Admin
	commands *Commands
}

func (a answeringCaller) SayTo(slot rules.PlayerID, text string) {
	if caller := a.commands.caller; caller.Print != nil && caller.Slot == slot {
		caller.Print(text)
		return
	}
	a.Admin.SayTo(slot, text)
}

func (c *Commands) load(files fs.FS, path string, current *settings.Settings) error {
	c.box.offerConfig(current.All(), settings.Setting.Set)
	return errors.Join(c.box.runFile(files, "scripts/initialize.lua", nil), c.box.runFile(files, path, nil))
}

// List returns the script's commands, for a console.
func (c *Commands) List() []console.Command {
	table, ok := c.box.global(c.table).(*lua.LTable)
	if !ok {
		return nil
	}
	var commands []console.Command
	for name, function := table.Next(lua.LNil); name != lua.LNil; name, function = table.Next(name) {
		if function.Type() != lua.LTFunction {
			continue
		}
		commands = append(commands, console.Command{
			Name: name.String(),
			Help: lua.LVAsString(table.RawGetString(name.String() + "_help")),
			Run:  func(caller console.Caller, args string) error { return c.run(function, caller, args) },
		})
	}
	return commands
}

func (c *Commands) run(function lua.LValue, caller console.Caller, args string) error {
	c.caller = caller
	defer func() { c.caller = console.Caller{} }()
	c.box.grantTick()
	return c.box.Call(function, lua.LString(args), lua.LNumber(caller.Slot))
}

// Advance runs the tasks once, a given time after their last run. If one fails, it is logged and shown, and all are dropped.
func (c *Commands) Advance(elapsed time.Duration) {
	c.box.grantTick()
	game, ok := c.box.global("game").(*lua.LTable)
	loop := c.box.global("scriptLoop")
	loopIsBroken := c.failures > 1 // it failed even without tasks
	if !ok || loop.Type() != lua.LTFunction || loopIsBroken {
		return
	}
	if seconds := lua.LNumber(elapsed.Seconds()); game.RawGetString("frametime") != seconds { // storing a number allocates
		game.RawSetString("frametime", seconds)
	}
	err := c.box.Call(loop)
	if err == nil {
		c.failures = 0
		return
	}
	c.box.log.Warn("script failed", "error", c.box.fault(err))
	game.RawSetString("tasks", c.box.NewTable(nil))
	c.failures++
}
