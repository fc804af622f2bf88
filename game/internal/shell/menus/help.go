package menus

import (
	_ "embed"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
)

//go:embed help.txt
var helpText string

func (m *Menus) showHelp() {
	p := m.newPage("Help")
	p.AddText(p.area, kit.HelpLines(helpText, &m.Settings.Keys))
	m.Nodes.Start(p)
}
