package main

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

type modCommand struct {
	New  modNewCommand  `cmd:"" help:"Start a mod: a folder with its description."`
	Pack modPackCommand `cmd:"" help:"Check a mod, and write the zip to share."`
}

type modNewCommand struct {
	Folder string `arg:"" name:"dir" help:"The folder of the mod. It may hold files already."`
	Title  string `placeholder:"TEXT" help:"By default, the folder's name."`
	Author string `placeholder:"TEXT" help:"Who makes it."`
}

const modTemplate = `-- What this mod is, and what it switches on. After "p8asset mod pack", "panzer8 --data NAME.zip" plays it.
title = %s
author = %s
about = ""

-- The data that its art and maps are made for: "builtin", "netpanzer" or "netpanzer-0.9", or "" for any.
base = %q

-- Names without folder or extension, separated by commas.
units = ""    -- of units/profiles; they join the game's own
maps = ""     -- of maps; they are played in turn, and a skirmish opens on the first
missions = "" -- of missions

-- Any setting of the sections game and skirmish, such as:
-- game.powerups = false
`

func (c *modNewCommand) Run(s *session) error {
	set, err := s.gameData()
	if err != nil {
		return err
	}
	base := set.Base()
	if base == data.Custom {
		base = ""
	}
	folder, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	quote := func(text string) string { return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"` }
	text := fmt.Sprintf(modTemplate, quote(cmp.Or(c.Title, filepath.Base(folder))), quote(c.Author), base)
	if _, err := data.DecodeMod(strings.NewReader(text)); err != nil {
		return usagef("--title and --author take one line of up to 64 characters")
	}
	path := filepath.Join(c.Folder, data.ModFile)
	if err := s.writer.Write(s.ctx, files.Holding(path, []byte(text))); err != nil {
		return err
	}
	_, err = fmt.Fprintf(s.stdout, "Wrote %s, for the %s data. Try the mod with: panzer8 --data %s --watch\n", path, set.Base(), c.Folder)
	return err
}

type modPackCommand struct {
	Folder string `arg:"" name:"dir" help:"The folder of the mod."`
	Output string `short:"o" placeholder:"FILE.zip" help:"By default, the folder's name with .zip, beside it."`
}

func (c *modPackCommand) Run(s *session) error {
	folder, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	output := cmp.Or(c.Output, folder+".zip")
	if err := checkOutputName(output, []string{".zip"}); err != nil {
		return err
	}
	mod := os.DirFS(folder)
	names, err := files.Walk(mod, ".")
	if err != nil {
		return files.Blame(c.Folder, err)
	}
	if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, data.ModFile) }) {
		return fmt.Errorf("%s: has no %s; p8asset mod new writes one", c.Folder, data.ModFile)
	}
	if err := (&checkCommand{Mod: c.Folder}).Run(s); err != nil {
		return err
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		if !isShared(name) {
			s.warn(name + " is left out, since the game does not read it")
		}
		return !isShared(name)
	})
	return s.writer.Write(s.ctx, files.Output{Path: output, Write: func(w io.Writer) error { return writeZip(w, mod, names) }})
}

// isShared reports whether a file belongs in the zip: the data, and at the top what a mod says of itself. Work files stay at home.
func isShared(name string) bool {
	top, _, inFolder := strings.Cut(strings.ToLower(name), "/")
	if inFolder {
		work := []string{".tmx", ".tsx", ".tmj", ".tsj", ".def", ".png", ".xcf", ".psd", ".ase", ".aseprite", ".bak", ".zip"}
		return slices.Contains(data.Folders(), top) && !slices.Contains(work, files.Ext(name))
	}
	return top == data.ModFile || slices.Contains([]string{"", ".txt", ".md"}, files.Ext(top))
}

// writeZip gives the same bytes for the same files, so that two copies of a mod can be compared.
func writeZip(w io.Writer, mod fs.FS, names []string) error {
	archive := zip.NewWriter(w)
	for _, name := range names {
		content, err := files.In(mod, name).Read()
		if err != nil {
			return err
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
