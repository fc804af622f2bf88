package modding

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/keyfile"
	"github.com/panzer8/panzer8/game/internal/mission"
)

// CheckScript compiles a Lua file without running it. Of a mission it also reads the description, and loads the map.
func CheckScript(set *data.Set, name string) error {
	text, err := readText(set, name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if _, err := lua51.New(0).Load(text, name); err != nil || !strings.EqualFold(path.Dir(name), "missions") {
		return err
	}
	catalogue, err := mission.Open(set, nil) // a mission over any base may use the built-in helpers and maps
	if err != nil {
		return err
	}
	defer catalogue.Close()
	m, err := catalogue.Find(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if err == nil && m.Map != "" {
		if _, err = catalogue.Data(m, "").Level(m.Map); err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
	}
	return err
}

func readText(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return keyfile.ReadText(file)
}
