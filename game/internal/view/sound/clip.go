package sound

import (
	"errors"
	"io/fs"
	"log/slog"
	"path"
	"strings"

	"github.com/panzer8/panzer8/game/wav"
)

// clip is a sound file in memory, at its own rate.
type clip struct {
	samples  []int16
	channels int
	rate     int
}

func (c *clip) frames() int { return len(c.samples) / c.channels }

// loadGroups loads the effects. A file's group is its name up to the first underscore or dot.
func loadGroups(files fs.FS, log *slog.Logger) map[string][]*clip {
	groups := map[string][]*clip{}
	for _, name := range listWAVs(files, "sound", log) {
		if loaded := loadClip(files, name, log); loaded != nil {
			base := strings.ToLower(path.Base(name))
			group := base[:strings.IndexAny(base, "_.")]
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
func loadClip(files fs.FS, name string, log *slog.Logger) *clip {
	decoded, err := decode(files, name)
	if err != nil {
		log.Warn("skipping a sound", "file", name, "error", err)
		return nil
	}
	return &clip{samples: decoded.Samples, channels: decoded.Channels, rate: decoded.Rate}
}

func decode(files fs.FS, name string) (*wav.Sound, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return wav.Decode(file)
}
