// Manuals writes man pages and shell completions for programs whose command lines are declared with kong.
// It reads their --help, so that each flag is declared once, and what is packaged describes the very program beside it.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/alecthomas/kong"
)

//go:embed templates
var templateFiles embed.FS

type commandLine struct {
	Share    string   `arg:"" help:"The folder to write below, such as /usr/local/share."`
	Programs []string `arg:"" type:"existingfile" help:"The programs to describe."`
}

func main() {
	var line commandLine
	parsed := kong.Parse(&line, kong.Name("manuals"), kong.Description("Write man pages and shell completions."))
	for _, path := range line.Programs {
		p, err := describe(filepath.Base(path), helpOf(path))
		parsed.FatalIfErrorf(err)
		parsed.FatalIfErrorf(write(line.Share, p))
	}
}

func helpOf(path string) helpSource {
	return func(words []string) (string, error) {
		run := exec.Command(path, append(words, "--help")...)
		run.Env = append(os.Environ(), "COLUMNS=10000") // no wrapped lines
		help, err := run.Output()
		if err != nil {
			return "", fmt.Errorf("%s: %w", run, err)
		}
		return string(help), nil
	}
}

// write puts each file where man and the shells look for it.
func write(share string, p *program) error {
	templates, err := template.New("").Funcs(template.FuncMap{
		"roff":      escapeRoff,
		"quote":     func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" },
		"fishQuote": func(text string) string { return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(text) + "'" },
		"upper":     strings.ToUpper,
		"join":      strings.Join,
	}).ParseFS(templateFiles, "templates/*")
	if err != nil {
		return err
	}
	for name, file := range map[string]string{
		"man.tmpl":  fmt.Sprintf("man/man%d/%s.%[1]d", p.Section(), p.Name),
		"bash.tmpl": "bash-completion/completions/" + p.Name,
		"zsh.tmpl":  "zsh/site-functions/_" + p.Name,
		"fish.tmpl": "fish/vendor_completions.d/" + p.Name + ".fish",
	} {
		var content bytes.Buffer
		if err := templates.ExecuteTemplate(&content, name, p); err != nil {
			return err
		}
		path := filepath.Join(share, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// escapeRoff keeps text from being read as markup. \& guards a dot or a quote at the start of a line.
func escapeRoff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n", "\n\\&").Replace(text)
}
