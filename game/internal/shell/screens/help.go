package screens

import (
	_ "embed"
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

// helpText names keys by their settings, as in {keys.stop}. A | parts a control from its effect.
//
//go:embed help.txt
var helpText string

func (env *Env) showHelpPage() {
	m := env.newMenu("Help")
	m.addText(m.page, env.helpLines())
	env.Nodes.Start(m)
}

// ShowHelp lays the list of controls over a game.
func (env *Env) ShowHelp() {
	p, page := env.newGameMenu("Help")
	p.addText(page, env.helpLines())
	p.view.OnEnter = env.Nodes.CloseOverlay
	p.onKey = func(event input.KeyEvent) bool {
		closes := event.Pressed(env.Settings.Keys.Help)
		if closes {
			env.Nodes.CloseOverlay()
		}
		return closes
	}
	env.Nodes.Overlay(p)
}

// addText fills a page with lines that scroll.
func (p *panel) addText(page image.Rectangle, lines []string) {
	text := &ui.TextPage{Rect: page, Lines: lines}
	p.view.Add(text)
	p.view.Focus(text)
}

func (env *Env) helpLines() []string { return env.controlLines(helpText) }

// controlLines lays out a text that is written like helpText.
func (env *Env) controlLines(text string) []string {
	for _, binding := range env.Settings.Keys.Bindings() {
		key := binding.Value()
		if key == "" {
			key = "(no key)"
		}
		text = strings.ReplaceAll(text, "{"+binding.Key+"}", key)
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		if control, effect, isControl := strings.Cut(line, " | "); isControl {
			lines[i] = fmt.Sprintf("  %-26s %s", control, effect)
		}
	}
	return lines
}
