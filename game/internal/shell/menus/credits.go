package menus

import (
	_ "embed"
	"strings"
)

//go:embed credits.txt
var creditsText string

func (m *Menus) showCredits() {
	p := m.newPage("Credits")
	p.AddText(p.area, strings.Split(strings.TrimSpace(creditsText), "\n"))
	m.Nodes.Start(p)
}
