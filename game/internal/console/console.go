// Package console runs command lines: it parses them, explains them and completes them.
package console

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// ErrUnknownCommand is the cause of an error about a line that starts with neither a command nor a setting.
var ErrUnknownCommand = errors.New("unknown command")

// ErrUsage is what a command returns for arguments that it cannot read. The console answers with its usage.
var ErrUsage = errors.New("wrong arguments")

// Caller is whoever typed a line.
type Caller struct {
	Slot  rules.PlayerID    // Nobody for one who is not a player
	Print func(line string) // takes the answer
}

// Printf sends the caller one line.
func (c Caller) Printf(format string, args ...any) { c.Print(fmt.Sprintf(format, args...)) }

// PrintList sends the caller a comma-separated list, in lines that fit the screen.
func (c Caller) PrintList(items []string) {
	const width = 76
	line := ""
	for _, item := range items {
		switch {
		case line == "":
			line = item
		case len(line)+len(item) > width:
			c.Print(line + ",")
			line = item
		default:
			line += ", " + item
		}
	}
	if line != "" {
		c.Print(line)
	}
}

// Command is something to do that can be asked for by name.
type Command struct {
	Name    string
	Args    string // such as "NAME [MINUTES]"
	Help    string
	Run     func(caller Caller, args string) error
	Suggest func() []string // what the arguments may be, for completion; optional
}

func (c Command) usage() string { return strings.TrimSpace(c.Name + " " + c.Args) }

// Console runs command lines. A line is a command and its arguments, or the key of a setting and, to change it, a value.
// It is not safe for concurrent use.
type Console struct {
	// Changed, if set, is called after a line has changed a setting. Its error goes to the caller.
	Changed func(settings.Setting) error

	settings *settings.Settings
	sections []string
	commands map[string]Command
}

// New returns a console that knows help, listcommands, settings, set and reset. If sections such as "game" are given, it
// offers only their settings.
func New(settings *settings.Settings, sections ...string) *Console {
	c := &Console{settings: settings, sections: sections, commands: map[string]Command{}}
	c.Add(c.builtIns()...)
	return c
}

// Add adds commands. Where a name is taken, the earlier command stays.
func (c *Console) Add(commands ...Command) {
	for _, command := range commands {
		name := strings.ToLower(command.Name)
		if _, taken := c.commands[name]; !taken {
			c.commands[name] = command
		}
	}
}

// Commands returns all commands, by name.
func (c *Console) Commands() []Command {
	return slices.SortedFunc(maps.Values(c.commands), func(a, b Command) int { return strings.Compare(a.Name, b.Name) })
}

// Run carries out one line, with or without a leading slash. Answers go to the caller; showing the error is left to them.
func (c *Console) Run(caller Caller, line string) error {
	name, args := SplitWord(strings.TrimPrefix(strings.TrimSpace(line), "/"))
	if name == "" {
		return nil
	}
	if command, found := c.commands[strings.ToLower(name)]; found {
		err := command.Run(caller, args)
		if errors.Is(err, ErrUsage) {
			return fmt.Errorf("usage: %s", command.usage())
		}
		return err
	}
	if strings.Contains(name, ".") {
		return c.showOrSet(caller, name+" "+args)
	}
	return c.unknownCommand(name)
}

func (c *Console) unknownCommand(name string) error {
	return fmt.Errorf("%w %.40q; did you mean %s?", ErrUnknownCommand, name, settings.Nearest(strings.ToLower(name), c.words()))
}

// SplitWord splits text at its first blank.
func SplitWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// Complete extends a partly typed line as far as it is certain, and returns the words that could still be meant.
func (c *Console) Complete(line string) (completed string, options []string) {
	start, words := 0, c.words()
	if name, _, found := strings.Cut(line, " "); found {
		start, words = len(name)+1, c.suggestions(strings.TrimPrefix(name, "/"))
	} else if strings.HasPrefix(line, "/") {
		start = 1
	}
	for _, word := range words {
		if strings.HasPrefix(strings.ToLower(word), strings.ToLower(line[start:])) {
			options = append(options, word)
		}
	}
	switch {
	case len(options) == 0:
		return line, nil
	case len(options) > 1:
		return line[:start] + commonPrefix(options), options
	case strings.Contains(line, " "):
		return line[:start] + options[0], nil
	default:
		return line[:start] + options[0] + " ", nil
	}
}

func (c *Console) suggestions(name string) []string {
	if command := c.commands[strings.ToLower(name)]; command.Suggest != nil {
		return command.Suggest()
	}
	if setting, err := c.lookup(name); err == nil {
		return setting.Choices
	}
	return nil
}

func commonPrefix(words []string) string {
	prefix := []rune(words[0])
	for _, word := range words[1:] {
		for !strings.HasPrefix(strings.ToLower(word), strings.ToLower(string(prefix))) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return string(prefix)
}

// words returns everything that a line can start with.
func (c *Console) words() []string {
	return append(slices.Sorted(maps.Keys(c.commands)), c.keys()...)
}
