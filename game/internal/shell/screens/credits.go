package screens

import (
	_ "embed"
	"strings"
)

//go:embed credits.txt
var creditsText string

func (env *Env) showCredits() {
	m := env.newMenu("Credits")
	m.addText(m.page, strings.Split(strings.TrimSpace(creditsText), "\n"))
	env.Nodes.Start(m)
}
