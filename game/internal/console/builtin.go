package console

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
)

func (c *Console) builtIns() []Command {
	return []Command{
		{Name: "help", Args: "[NAME]", Help: "Explain a command or a setting", Run: c.help, Suggest: c.words},
		{Name: "listcommands", Help: "List the commands", Run: c.listCommands},
		{Name: "settings", Args: "[TEXT]", Help: "List the settings whose key holds TEXT", Run: c.listSettings, Suggest: c.keys},
		{Name: "set", Args: "KEY [VALUE]", Help: `Show or change a setting; "set" may be left out`, Run: c.showOrSet, Suggest: c.keys},
		{Name: "reset", Args: "KEY", Help: "Give a setting its default", Run: c.reset, Suggest: c.keys},
	}
}

func (c *Console) help(caller Caller, name string) error {
	if name == "" {
		caller.Print(`Type "help NAME" about a command or a setting, "settings" to list those, and "KEY VALUE" to change one.`)
		return c.listCommands(caller, "")
	}
	if command, found := c.commands[strings.ToLower(name)]; found {
		caller.Printf("%s: %s", command.usage(), command.Help)
		return nil
	}
	setting, err := c.lookup(name)
	if err != nil {
		return c.unknownCommand(name)
	}
	caller.Print(setting.String())
	caller.Print(setting.Help)
	caller.Printf("Allowed: %s. Default: %s", setting.Allowed, setting.Literal(setting.Default))
	return nil
}

func (c *Console) listCommands(caller Caller, _ string) error {
	caller.PrintList(slices.Sorted(maps.Keys(c.commands)))
	return nil
}

func (c *Console) listSettings(caller Caller, text string) error {
	found := false
	for _, setting := range c.offered() {
		if strings.Contains(setting.Key, strings.ToLower(text)) {
			caller.Print(setting.String())
			found = true
		}
	}
	if !found {
		return fmt.Errorf("no key holds %.40q", text)
	}
	return nil
}

// showOrSet takes "KEY", "KEY VALUE" or "KEY = VALUE". Quotes around the value are dropped, so "" empties a text.
func (c *Console) showOrSet(caller Caller, args string) error {
	if args == "" {
		return ErrUsage
	}
	end := strings.IndexAny(args+" ", " \t=")
	setting, err := c.lookup(args[:end])
	if err != nil {
		return err
	}
	value := strings.TrimSpace(args[end:])
	if value == "" {
		caller.Print(setting.String())
		return nil
	}
	value = strings.TrimSpace(strings.TrimPrefix(value, "="))
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		value = value[1 : len(value)-1]
	}
	return c.change(caller, setting, value)
}

func (c *Console) reset(caller Caller, key string) error {
	if key == "" {
		return ErrUsage
	}
	setting, err := c.lookup(key)
	if err != nil {
		return err
	}
	return c.change(caller, setting, setting.Default)
}

func (c *Console) change(caller Caller, setting settings.Setting, value string) error {
	if err := setting.Set(value); err != nil {
		return err
	}
	if c.Changed != nil {
		if err := c.Changed(setting); err != nil {
			return err
		}
	}
	caller.Print(setting.String())
	return nil
}

func (c *Console) offers(setting settings.Setting) bool {
	return len(c.sections) == 0 || slices.Contains(c.sections, setting.Section())
}

func (c *Console) offered() []settings.Setting {
	return slices.DeleteFunc(c.settings.All(), func(setting settings.Setting) bool { return !c.offers(setting) })
}

func (c *Console) keys() []string {
	var keys []string
	for _, setting := range c.offered() {
		keys = append(keys, setting.Key)
	}
	return keys
}

func (c *Console) lookup(key string) (settings.Setting, error) {
	setting, err := c.settings.Lookup(key)
	if err == nil && !c.offers(setting) {
		return settings.Setting{}, fmt.Errorf("%s is not a setting of this console", setting.Key)
	}
	return setting, err
}
