package main

import (
	"path/filepath"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

type tableCommand struct {
	Name   string `arg:"" help:"2080, 4060, 6040, 8020, Brighten, DarkenALot, DarkenALittle, LightDark, all, Gray or DarkGray."`
	Output string `short:"o" required:"" placeholder:"FILE" help:"The .tbl file or picture to write, or a folder for all."`
	To     string `enum:"tbl,png,bmp,gif" default:"tbl" help:"The format for all: ${enum}."`
}

func (c *tableCommand) Run(s *session) error {
	p, err := s.gamePalette()
	if err != nil {
		return err
	}
	outputs, err := c.outputs(p)
	if err != nil {
		return err
	}
	return s.writer.Write(s.ctx, outputs...)
}

func (c *tableCommand) outputs(p *palette.Palette) (outputs []files.Output, err error) {
	switch strings.ToLower(c.Name) {
	case "all":
		for kind := range palette.Kinds {
			outputs = append(outputs, tableOutput(filepath.Join(c.Output, kind.String()+"."+c.To), kind, p))
		}
		return outputs, checkFolderName(c.Output)
	case "gray":
		return c.lookupPicture(palette.NewTables(p).Gray, p)
	case "darkgray":
		return c.lookupPicture(palette.NewTables(p).DarkGray, p)
	}
	var names []string
	for kind := range palette.Kinds {
		if strings.EqualFold(c.Name, kind.String()) {
			return append(outputs, tableOutput(c.Output, kind, p)), checkOutputName(c.Output, append(stillExtensions(), ".tbl"))
		}
		names = append(names, kind.String())
	}
	return nil, usagef("unknown table %q; expected %s", c.Name, orList(append(names, "Gray", "DarkGray", "all")))
}

// tableOutput writes a table as .tbl, or as a picture.
func tableOutput(path string, kind palette.Kind, p *palette.Palette) files.Output {
	table := p.Table(kind)
	if files.Ext(path) == ".tbl" {
		return files.Output{Path: path, Write: palette.NewTBL(table, p).Encode}
	}
	return picture.FromSurface(tableGrid(table), p, false).Output(path)
}

// tableGrid has a row for each index on screen, and a column for each of the sprite.
func tableGrid(table *palette.Table) *gfx.Surface {
	grid := gfx.NewSurface(palette.Size, palette.Size)
	for sprite := range table {
		for screen, result := range table[sprite] {
			grid.Set(sprite, screen, result)
		}
	}
	return grid
}

func (c *tableCommand) lookupPicture(lookup *palette.Lookup, p *palette.Palette) ([]files.Output, error) {
	row := gfx.NewSurface(palette.Size, 1)
	copy(row.Row(0), lookup[:])
	return []files.Output{picture.FromSurface(row, p, false).Output(c.Output)}, checkOutputName(c.Output, stillExtensions())
}
