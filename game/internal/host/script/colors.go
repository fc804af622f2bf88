package script

import (
	"io/fs"
	"log/slog"
	"reflect"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/palette"
)

// Colors returns a palette's named colours as scripts/initcolors.lua defines them. A name that the script leaves out, or
// all of them if it is missing or fails, keeps its usual colour; so the result is usable even beside an error.
func Colors(files fs.FS, p *palette.Palette) (*palette.Named, error) {
	box := newSandbox(0, slog.New(slog.DiscardHandler), nil)
	defined := box.NewTable(lua51.Functions{"rgb": func(l *lua.LState) int {
		level := func(n int) uint8 { return uint8(min(max(box.CheckInt(l, n), 0), 255)) }
		return push(l, lua.LNumber(p.NearestOpaque(palette.RGB{R: level(1), G: level(2), B: level(3)})))
	}})
	named := p.Named()
	if err := box.runFile(files, "scripts/initcolors.lua", defined); err != nil {
		return named, err
	}
	for field, value := range reflect.ValueOf(named).Elem().Fields() {
		if index, ok := defined.RawGetString(strings.ToLower(field.Name[:1]) + field.Name[1:]).(lua.LNumber); ok {
			value.SetUint(uint64(index))
		}
	}
	return named, nil
}
