package server_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/settings"
)

var rewriteManual = flag.Bool("rewrite-manual", false, "generate the tables of docs/hosting.md")

func TestManualHasTheCurrentTables(t *testing.T) {
	const path = "../../../../docs/hosting.md"
	g := prepare(t)
	g.options.Quit = func() {}
	manual, err := os.ReadFile(path)
	require.NoError(t, err)

	current := withTable(t, string(manual), "commands", commandTable(g.start().Console()))
	current = withTable(t, current, "settings", settingTables())
	if *rewriteManual {
		require.NoError(t, os.WriteFile(path, []byte(current), 0o644))
		return
	}
	assert.Equal(t, current, string(manual), "run: go test ./game/internal/host/server -run Manual -rewrite-manual")
}

func withTable(t *testing.T, manual, name, table string) string {
	t.Helper()
	start, end := "<!-- "+name+" -->\n", "<!-- end -->"
	before, rest, _ := strings.Cut(manual, start)
	_, after, found := strings.Cut(rest, end)
	require.True(t, found, name)
	return before + start + table + end + after
}

func row(cells ...string) string {
	for i := range cells {
		cells[i] = strings.ReplaceAll(cells[i], "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func commandTable(c *console.Console) string {
	table := "| Command | Effect |\n|---|---|\n"
	for _, command := range c.Commands() {
		table += row("`"+strings.TrimSpace(command.Name+" "+command.Args)+"`", command.Help)
	}
	return table
}

func settingTables() string {
	var hosting, playing string
	for _, setting := range settings.Defaults().All() {
		_, value, _ := strings.Cut(setting.String(), " = ")
		line := row("`"+setting.Key+"`", "`"+value+"`", setting.Allowed, setting.Help)
		if section := setting.Section(); section == "server" || section == "game" {
			hosting += line
		} else {
			playing += line
		}
	}
	const header = "| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n"
	return fmt.Sprintf("%s%s\n### Settings of the window\n\n%s%s", header, hosting, header, playing)
}
