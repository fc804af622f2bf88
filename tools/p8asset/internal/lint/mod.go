package lint

import (
	"errors"
	"io/fs"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/modcheck"
)

func (c *checker) checkDescription() {
	mod, ok := decode(c, c.file, data.DecodeMod)
	if !ok {
		return
	}
	if mod.Title == "" {
		c.warnf(missing, "it has no title, so the Mods page shows the file's name")
	}
	if err := modcheck.Settings(mod); err != nil {
		c.errorf(broken, "%v", errors.Unwrap(err))
	}
	for _, list := range []struct {
		names             []string
		folder, extension string
	}{{mod.Units, "units/profiles/", ".upf"}, {mod.Maps, "maps/", ".npm"}, {mod.Missions, "missions/", ".lua"}} {
		for _, name := range list.names {
			if _, err := fs.Stat(c.whole, list.folder+name+list.extension); err != nil {
				c.errorf(missing, "it names %q, but there is no %s", name, list.folder+name+list.extension)
			}
		}
	}
}

func (c *checker) checkScript() {
	if err := modcheck.Script(c.whole, c.file); err != nil {
		c.errorf(broken, "%v", err)
	}
}
