// Package prompt runs what the player types into the drop-down console, or into the chat after a slash.
//
// The window's settings and the user commands are handled here. The settings of a running game, and the commands of its
// admin, are the server's: they go straight to one in this program, and as chat to a remote one.
package prompt

import (
	"regexp"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
)

const linesKept = 500

// Prompt is a command line, and the transcript of what went on at it.
type Prompt struct {
	console    *console.Console
	game       *game // nil in the menus
	transcript []string
}

// New returns the prompt of the menus, which offers every setting. It saves those that it changes.
func New(config *settings.Config, commands ...console.Command) *Prompt {
	p := newPrompt()
	p.console = newConsole(config, nil, commands)
	return p
}

func newConsole(config *settings.Config, sections []string, commands []console.Command) *console.Console {
	c := console.New(config.Settings, sections...)
	c.Changed = func(setting settings.Setting) error { return config.Save(setting) }
	c.Add(commands...)
	return c
}

func newPrompt() *Prompt {
	p := &Prompt{}
	p.record(`Type "help" for the commands. Tab completes; Up recalls; Page Up scrolls.`)
	return p
}

// Transcript returns the lines entered, their answers and the game's chat, oldest first. The caller must not change it.
func (p *Prompt) Transcript() []string { return p.transcript }

func (p *Prompt) record(text string) {
	p.transcript = slices.AppendSeq(p.transcript, strings.SplitSeq(text, "\n"))
	p.transcript = p.transcript[max(len(p.transcript)-linesKept, 0):]
}

// Enter runs a line, and puts it and its answer into the transcript.
func (p *Prompt) Enter(line string) {
	p.record("> " + withoutPassword(line))
	p.Run(line, p.record)
}

// Run runs a line, with or without a leading slash, and prints its answer or what was wrong with it.
func (p *Prompt) Run(line string, printLine func(string)) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	caller, run := console.Caller{Slot: rules.Nobody, Print: printLine}, p.console.Run
	if p.game != nil {
		caller.Slot, p.game.show = p.game.Client.World.Me, printLine
		if namesServerSetting(line) {
			run = p.game.toServer
		}
	}
	if err := run(caller, line); err != nil {
		printLine(err.Error())
	}
}

// Complete extends a partly typed line as far as it is certain. If several words could be meant, the transcript lists them.
func (p *Prompt) Complete(line string) string {
	completed, options := p.console.Complete(line)
	if p.game != nil && p.game.Host != nil && (namesServerSetting(line) || completed == line && options == nil) {
		completed, options = p.game.Host().Complete(line)
	}
	console.Caller{Print: p.record}.PrintList(options)
	return completed
}

func isServerSection(section string) bool { return section == "game" || section == "server" }

// namesServerSetting reports whether a line shows, explains or changes a setting of the server's.
func namesServerSetting(line string) bool {
	key, rest := console.SplitWord(strings.ToLower(line))
	if slices.Contains([]string{"set", "reset", "help"}, key) {
		key = rest
	}
	section, _, isKey := strings.Cut(key, ".")
	return isKey && isServerSection(section)
}

var password = regexp.MustCompile(`(?i)(adminlogin|adminpass|gamepass)[\s=]+\S.*`)

// withoutPassword keeps a password off the screen once its line is entered.
func withoutPassword(line string) string { return password.ReplaceAllString(line, "$1 ***") }
