package main

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/lint"
)

type checkCommand struct {
	Mod  string `arg:"" name:"dir-or-zip" help:"A mod, to check over the game's data; or builtin, netpanzer or netpanzer-0.9."`
	JSON bool   `name:"json" help:"Print the result as JSON."`
}

func (c *checkCommand) Run(s *session) error {
	mod, err := c.openMod()
	if err != nil {
		return err
	}
	defer mod.Close()
	// The user's own mods are left out, since whoever gets this one will not have them.
	whole, err := data.Open(data.Options{Paths: slices.Concat([]string{c.Mod}, s.Data), Bare: true, AnyLayout: true})
	if err != nil {
		return err
	}
	defer whole.Close()
	gamePalette := whole.Palette
	if s.Palette != "" {
		gamePalette = s.gamePalette
	}
	result, err := lint.Check(s.ctx, mod, whole, gamePalette)
	if err != nil {
		return files.Blame(c.Mod, err)
	}
	if err := c.print(s, result); err != nil || result.Errors == 0 {
		return err
	}
	return errReported
}

func (c *checkCommand) openMod() (*data.Set, error) {
	if slices.Contains(data.NamedBases(), data.Base(c.Mod)) {
		return data.Open(data.Options{Paths: []string{c.Mod}, Bare: true})
	}
	listing, err := files.List(c.Mod) // refuses a zip that is a trap
	if err != nil {
		return nil, err
	}
	listing.Close()
	return data.OpenOnly(c.Mod)
}

func (c *checkCommand) print(s *session, result *lint.Result) error {
	if c.JSON {
		return s.printJSON(result)
	}
	for _, finding := range result.Findings {
		fmt.Fprintln(s.stdout, oneLine(fmt.Sprintf("%s: %s: %s", finding.File, finding.Severity, finding.Message)))
	}
	_, err := fmt.Fprintf(s.stdout, "files: %d, errors: %d, warnings: %d\n", result.Files, result.Errors, result.Warnings)
	return err
}
