package mapcopy

import (
	"bytes"
	"io/fs"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
)

// ForFile returns the copy that a replay or a saved game carries of a level. It is nil for a map that comes with the base,
// which whoever opens the file has too, and for one that is too large, without which the file is still of use here.
func ForFile(level *terrain.Level, base data.Base) []byte {
	if base != data.Custom && comesWith(base, level) {
		return nil
	}
	packed, _ := Pack(level)
	return packed
}

// comesWith reads the map's files itself, since loading it would load the base's tileset a second time.
func comesWith(base data.Base, level *terrain.Level) bool {
	bare, err := data.Open(data.Options{Paths: []string{string(base)}, Bare: true})
	if err != nil {
		return false
	}
	defer bare.Close()
	file := func(extension string) *bytes.Reader {
		content, _ := fs.ReadFile(bare, "maps/"+level.Name+extension) // a missing file does not decode
		return bytes.NewReader(content)
	}
	var stock terrain.Level
	if stock.Map, err = terrain.DecodeMap(file(".npm")); err != nil {
		return false
	}
	stock.Outposts, _ = terrain.DecodeOutposts(file(".opt"))
	stock.Spawns, _ = terrain.DecodeSpawns(file(".spn"))
	return HashOf(&stock) == HashOf(level)
}
