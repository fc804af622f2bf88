package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type sampleLine struct {
	Force bool     `short:"f" help:"Replace what's there."`
	Port  int      `group:"Server" placeholder:"N" help:".dots and \\ slashes."`
	Info  struct{} `cmd:"" help:"Describe a file."`
	Map   struct {
		Render struct {
			Input string `arg:"" help:"The map."`
			Scale int    `help:"How large."`
		} `cmd:"" help:"Draw a map."`
	} `cmd:"" help:"Work on maps."`
}

// sample describes a program from the help that kong really prints.
func sample(t *testing.T) *program {
	t.Helper()
	t.Setenv("COLUMNS", "10000")
	p, err := describe("tool", func(words []string) (string, error) {
		var help strings.Builder
		parser := kong.Must(&sampleLine{}, kong.Name("tool"), kong.Description("Does things. And more."),
			kong.Writers(&help, &help), kong.Exit(func(int) {}), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
		_, _ = parser.Parse(append(words, "--help")) // after the help, kong misses the command that was not given
		return help.String(), nil
	})
	require.NoError(t, err)
	return p
}

func TestHelpIsRead(t *testing.T) {
	p := sample(t)
	require.Len(t, p.Commands, 4)
	assert.Equal(t, "Does things", p.Root().Summary())
	assert.Equal(t, []flag{
		{item{"-f, --force", "Replace what's there."}, "Flags", "f", "force", false},
		{item{"--port=N", `.dots and \ slashes.`}, "Server", "", "port", true},
	}, p.Root().Flags[1:])

	render := p.Commands[3]
	assert.Equal(t, []string{"map", "render"}, render.Words)
	assert.Equal(t, []item{{"<input>", "The map."}}, render.Arguments)
	assert.Len(t, render.Flags, 1)
	assert.Len(t, render.AllFlags(), 4)
}

func TestOtherOutputIsRefused(t *testing.T) {
	_, err := describe("tool", func([]string) (string, error) { return "hello", nil })
	assert.ErrorContains(t, err, "tool: its help does not begin with a usage line")
}

func TestManPageKeepsTextAsText(t *testing.T) {
	share := t.TempDir()
	require.NoError(t, write(share, sample(t)))
	page, err := os.ReadFile(filepath.Join(share, "man/man1/tool.1"))
	require.NoError(t, err)
	assert.Contains(t, string(page), ".SS \\&Server\n.TP\n.B \\&\\-\\-port=N\n\\&.dots and \\e slashes.\n")
	assert.Contains(t, string(page), `.SS \&tool map render <input> [flags]`)
}

func TestBashCompletes(t *testing.T) {
	if err := exec.Command("bash", "-c", "type mapfile").Run(); err != nil {
		t.Skip("needs bash 4 or later")
	}
	share := t.TempDir()
	require.NoError(t, write(share, sample(t)))
	const script = `. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _tool; echo "${COMPREPLY[@]}"`
	for typed, want := range map[string]string{
		"tool ":                  "info map",
		"tool -f map r":          "render",
		"tool map render x --sc": "--scale",
		"tool info --":           "--help --force --port",
	} {
		args := []string{"-c", script, filepath.Join(share, "bash-completion/completions/tool")}
		got, err := exec.Command("bash", append(args, strings.Split(typed, " ")...)...).Output()
		require.NoError(t, err)
		assert.Equal(t, want, strings.TrimSpace(string(got)), typed)
	}
}
