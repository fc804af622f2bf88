package remote

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/terrain"
)

// Holdings is a client.Shelf. A received map is filed under its hash, so a server chooses no file's name and replaces no map.

// mostReceived is how many maps are kept. The oldest go first.
const mostReceived = 64

func (h Holdings) received(hash mapcopy.Hash) userdir.File {
	return h.Files.ReceivedMaps().File(hash.String() + ".p8m")
}

// Find returns one edition of a map, from the data or from an earlier visit, or nil.
func (h Holdings) Find(name string, hash mapcopy.Hash) *terrain.Level {
	if level, err := h.Data.Level(name); err == nil && mapcopy.HashOf(level) == hash {
		return level
	}
	file, err := h.received(hash).Open()
	if err != nil {
		return nil
	}
	defer file.Close()
	packed, _ := io.ReadAll(io.LimitReader(file, mapcopy.Largest)) // a file that is of no use is fetched again
	level, _ := mapcopy.Unpack(packed, name, hash, h.Data)
	return level
}

// Keep checks a map that a server has sent, and files it for the next visit.
func (h Holdings) Keep(name string, hash mapcopy.Hash, packed []byte) (*terrain.Level, error) {
	level, err := mapcopy.Unpack(packed, name, hash, h.Data)
	if errors.Is(err, mapcopy.ErrTileset) {
		fits := func(set *data.Set) bool {
			_, err := mapcopy.Unpack(packed, name, hash, set)
			return err == nil
		}
		err = fmt.Errorf("%w, which you lack. %s", err, h.howToGet(fits, "its .tls file", "wads"))
	}
	if err != nil {
		return nil, fmt.Errorf("the server's map %.40q %w", name, err)
	}
	h.makeRoom()
	_ = h.received(hash).Write(func(out io.Writer) error { // the game goes on without the file
		_, err := out.Write(packed)
		return err
	})
	return level, nil
}

func (h Holdings) makeRoom() {
	files, _ := h.Files.ReceivedMaps().Files()
	if len(files) < mostReceived {
		return
	}
	written := map[string]time.Time{}
	for _, file := range files {
		if open, err := file.Open(); err == nil {
			if info, err := open.Stat(); err == nil {
				written[file.Name()] = info.ModTime()
			}
			open.Close()
		}
	}
	slices.SortFunc(files, func(a, b userdir.File) int { return written[b.Name()].Compare(written[a.Name()]) })
	for _, file := range files[mostReceived-1:] {
		_ = file.Remove() // it is tried again with the next map
	}
}
