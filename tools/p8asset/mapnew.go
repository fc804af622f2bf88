package main

import (
	"cmp"

	"github.com/panzer8/panzer8/game/mapgen"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

type mapNewCommand struct {
	Output  string `short:"o" required:"" placeholder:"FILE" help:"The .npm file to write; its .opt and .spn go beside it."`
	Players int    `default:"4" placeholder:"N" help:"From 2 to 16; 4 by default."`
	Size    string `placeholder:"WxH" help:"In tiles, each from 64 to 800; by default it suits the players."`
	Seed    uint64 `default:"1" placeholder:"S" help:"The same seed and options give the same map; 1 by default."`
	Style   string `placeholder:"NAME" help:"plains, lakes, islands, mountains or forest; by default the seed chooses."`
	Blank   bool   `help:"Make nothing but grass and the spawn points, as a start for Tiled."`
}

func (c *mapNewCommand) recipe() (r mapgen.Recipe, err error) {
	r = mapgen.Recipe{Seed: c.Seed, Players: c.Players, Style: c.Style}
	if c.Players == 0 { // which a recipe would take for the default
		return r, usagef("the number of players must be %d to %d, not 0", mapgen.FewestPlayers, mapgen.MostPlayers)
	}
	if c.Size != "" {
		r.Width, r.Height, err = mapgen.ParseSize(c.Size)
	}
	if err = cmp.Or(err, r.Check()); err != nil {
		return r, usageError{err}
	}
	return r, checkOutputName(c.Output, []string{".npm"})
}

func (c *mapNewCommand) Run(s *session) error {
	recipe, err := c.recipe()
	if err != nil {
		return err
	}
	set, err := s.gameData()
	if err != nil {
		return err
	}
	dress, err := set.Dresser()
	if err != nil {
		return err
	}
	create := mapgen.Generate
	if c.Blank {
		create = mapgen.Blank
	}
	level, err := create(recipe, dress)
	if err != nil {
		return err
	}
	return s.writer.Write(s.ctx, levelOutputs(c.Output, level)...)
}

// levelOutputs returns a map's three files, given the path of the first.
func levelOutputs(npm string, level *terrain.Level) []files.Output {
	return []files.Output{
		files.Encoding(npm, terrain.EncodeMap, level.Map),
		files.Encoding(files.WithExt(npm, ".opt"), terrain.EncodeOutposts, level.Outposts),
		files.Encoding(files.WithExt(npm, ".spn"), terrain.EncodeSpawns, level.Spawns),
	}
}
