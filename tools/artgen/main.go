// Artgen generates panzer8's built-in data set: palettes, tanks, terrain, maps, effects, pictures and sounds.
// Nothing is read from disk, and every run gives the same files. To renew the embedded copy:
//
//	go generate ./game/data/builtin
package main

import (
	"os"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/effects"
	"github.com/panzer8/panzer8/tools/artgen/internal/land"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/pictures"
	"github.com/panzer8/panzer8/tools/artgen/internal/plan"
	"github.com/panzer8/panzer8/tools/artgen/internal/styles"
	"github.com/panzer8/panzer8/tools/artgen/internal/synth"
	"github.com/panzer8/panzer8/tools/artgen/internal/tanks"
)

type commandLine struct {
	Set  setCommand  `cmd:"" default:"withargs" help:"Write the whole set. This is the default command."`
	Plan planCommand `cmd:"" help:"Draw the map of one plan."`
}

type setCommand struct {
	Archive string `arg:"" help:"The zip file to write. Try it with panzer8 --data."`
}

func main() {
	parsed := kong.Parse(&commandLine{}, kong.Name("artgen"), kong.Description("Generate panzer8's built-in data set."))
	parsed.FatalIfErrorf(parsed.Run())
}

func (c *setCommand) Run() error {
	files, err := generate()
	if err != nil {
		return err
	}
	archive, err := bundle.Zip(files)
	if err != nil {
		return err
	}
	return os.WriteFile(c.Archive, archive, 0o644)
}

// generate returns the content of every file in the set.
func generate() (map[string][]byte, error) {
	b := bundle.New()
	b.Add("wads/netp.act", palette.FromColors(b.Palette.Colors).WriteACT)
	b.Add("wads/netpmenu.act", palette.FromColors(paint.MenuPalette().Colors).WriteACT)
	tanks.Add(b)
	effects.Add(b)
	kit, tileset := land.Add(b)
	if err := plan.Add(b, kit, tileset); err != nil {
		return nil, err
	}
	styles.Add(b)
	pictures.Add(b)
	synth.Add(b)
	return b.Files()
}
