package sound

import (
	"errors"
	"io/fs"
	"log/slog"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/sound"
)

// loadGroups loads the effects.
func loadGroups(files fs.FS, log *slog.Logger) map[string][]*sound.Clip {
	groups := map[string][]*sound.Clip{}
	for _, name := range listWAVs(files, "sound", log) {
		if loaded := loadClip(files, name, log); loaded != nil {
			group := strings.ToLower(filename.SoundGroup(name))
			groups[group] = append(groups[group], loaded)
		}
	}
	return groups
}

func listWAVs(files fs.FS, folder string, log *slog.Logger) []string {
	entries, err := fs.ReadDir(files, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Warn("cannot list sounds", "folder", folder, "error", err)
	}
	var names []string
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case entry.IsDir():
		case strings.EqualFold(path.Ext(name), ".wav"):
			names = append(names, name)
		default:
			log.Warn("skipping a sound that is not a WAV file", "file", name)
		}
	}
	return names
}

// loadClip returns nil, having said why, if the file cannot be played.
func loadClip(files fs.FS, name string, log *slog.Logger) *sound.Clip {
	clip, err := sound.Load(files, name)
	if err != nil {
		log.Warn("skipping a sound", "error", err)
	}
	return clip
}
