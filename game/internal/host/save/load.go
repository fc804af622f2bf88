package save

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/save/plain"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/terrain"
)

// The limits of a file, in bytes.
const (
	largestFile  = 128 << 20
	largestState = 256 << 20
	largestOther = 1 << 20 // the header, and the thumbnail
)

var errForeign = errors.New("it is not a saved game")

// Describe reads what a list shows of a saved game.
func Describe(file userdir.File) (Header, error) {
	_, header, err := open(file)
	if err != nil {
		return header, fmt.Errorf("%s: %w", file, err)
	}
	return header, nil
}

// Load returns a saved match. It writes the saved game's settings into those of the options.
func Load(file userdir.File, set *data.Set, options server.Options) (*match.Match, error) {
	m, err := load(file, set, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return m, nil
}

func load(file userdir.File, set *data.Set, options server.Options) (*match.Match, error) {
	archive, header, err := open(file)
	if err != nil {
		return nil, err
	}
	if options.Level, err = header.findMap(archive, set); err != nil {
		return nil, err
	}
	state, err := readEntry(archive, stateEntry, largestState)
	if err != nil {
		return nil, err
	}
	m, err := restore(state, set, options)
	if err != nil {
		return nil, fmt.Errorf("%w; it was saved with %s", err, header.Origin())
	}
	return m, nil
}

func restore(encoded []byte, set *data.Set, options server.Options) (*match.Match, error) {
	var state match.State
	if err := plain.Decode(encoded, &state); err != nil {
		return nil, fmt.Errorf("its state cannot be read: %w", err)
	}
	return match.Restore(set, options, state)
}

func open(file userdir.File) (archive *zip.Reader, header Header, err error) {
	source, err := file.Open()
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // the caller names the file
	}
	if err != nil {
		return nil, header, err
	}
	defer source.Close()
	content, err := readAtMost(source, largestFile, "the file")
	if err != nil {
		return nil, header, err
	}
	return unpack(content)
}

func unpack(content []byte) (archive *zip.Reader, header Header, err error) {
	const zipMagic = "PK\x03\x04"
	if archive, err = zip.NewReader(bytes.NewReader(content), int64(len(content))); err != nil {
		if strings.HasPrefix(zipMagic, string(content[:min(len(content), len(zipMagic))])) {
			return nil, header, errors.New("it is cut short or damaged")
		}
		return nil, header, errForeign
	}
	text, err := readEntry(archive, headerEntry, largestOther)
	if err != nil {
		return nil, header, err
	}
	// A newer header may differ in anything but its version, and Unmarshal reads on after a field of another type.
	switch err := json.Unmarshal(text, &header); {
	case header.Version > version:
		return nil, header, fmt.Errorf("it is from a newer panzer8: its format is version %d, and this one reads up to %d", header.Version, version)
	case err != nil || header.Version < 1:
		return nil, header, errForeign
	}
	header.Map.Name = world.Printable(header.Map.Name)
	for i, name := range header.Players {
		header.Players[i] = world.Printable(name)
	}
	header.Thumbnail, _ = readEntry(archive, thumbnailEntry, largestOther) // a game loads without one
	return archive, header, nil
}

func readEntry(archive *zip.Reader, name string, limit int) ([]byte, error) {
	entry, err := archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errForeign
	}
	var content []byte
	if err == nil {
		defer entry.Close()
		content, err = readAtMost(entry, limit, name)
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return content, nil
}

func readAtMost(source fs.File, limit int, what string) ([]byte, error) {
	if info, err := source.Stat(); err == nil && info.Size() > int64(limit) {
		return nil, fmt.Errorf("%s has more than %d MB, which is the limit", what, limit>>20)
	}
	return io.ReadAll(io.LimitReader(source, int64(limit)))
}

// findMap returns the saved map, from the data or from the file. The unit types and the script are compared as they are restored.
func (h Header) findMap(archive *zip.Reader, set *data.Set) (*terrain.Level, error) {
	level, err := set.Level(h.Map.Name)
	if err == nil && replay.Identify(level) == h.Map {
		return level, nil
	}
	packed, uncarried := readEntry(archive, mapEntry, mapcopy.Largest)
	switch {
	case uncarried == nil:
		if level, err = mapcopy.Unpack(packed, h.Map.Name, mapcopy.ParseHash(h.Map.Hash), set); err == nil {
			return level, nil
		}
	case !errors.Is(uncarried, errForeign):
		return nil, uncarried
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("is missing")
	case err != nil:
		return nil, err
	default:
		err = errors.New("has changed")
	}
	return nil, fmt.Errorf("its map %.40q %w; it was saved with %s", h.Map.Name, err, h.Origin())
}
