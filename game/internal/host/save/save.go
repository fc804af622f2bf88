// Package save writes a match into a file, and loads it to go on exactly where it was.
//
// The file is a zip: a JSON header, perhaps a thumbnail and a copy of the map, and the match's state as package plain encodes it. The zip's
// checksums find a file that is cut or damaged. docs/formats.md has the details.
package save

import (
	"archive/zip"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/save/plain"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// Extension ends the names of saved games.
const Extension = ".p8s"

// version rises when a release writes what an earlier one could not read, as it does when a State gains a field.
const version = 1

// The entries of the zip.
const (
	headerEntry    = "save.json"
	thumbnailEntry = "thumbnail.png"
	stateEntry     = "state"
	mapEntry       = "map" // if the base lacks it
)

// Header is what a list of saved games shows.
type Header struct {
	Version       int       `json:"version"`
	replay.Header           // the date, the map and the data
	Clock         unit.Tick `json:"ticks"`
	Players       []string  `json:"players"`
	Thumbnail     []byte    `json:"-"` // a PNG, or empty
}

// Write saves a match between two of its steps. The file is replaced whole or not at all.
func Write(file userdir.File, m *match.Match, thumbnail []byte) error {
	header, state, err := capture(m)
	if err == nil {
		level := mapcopy.ForFile(m.Server.CurrentLevel(), m.Data().Base())
		err = file.Write(func(out io.Writer) error { return pack(out, header, thumbnail, state, level) })
	}
	if err != nil {
		return fmt.Errorf("the game is not saved: %w", err)
	}
	return nil
}

func capture(m *match.Match) (header, state []byte, err error) {
	values, err := m.State()
	if err != nil {
		return nil, nil, err
	}
	if state, err = plain.Encode(&values); err != nil {
		return nil, nil, err
	}
	if len(state) > largestState {
		return nil, nil, fmt.Errorf("its state has %d MB, and the limit is %d", len(state)>>20, largestState>>20)
	}
	about := Header{Version: version, Clock: m.Server.Sim().Clock(), Header: replay.Header{
		Map: replay.Identify(m.Server.CurrentLevel()), Date: time.Now().UTC().Truncate(time.Second),
		Data: m.Data().Base(), Mods: replay.ModsOf(m.Data()), Mission: m.Viewer().World.Mission.Title,
	}}
	for _, player := range m.Viewer().World.Summary().Players {
		about.Players = append(about.Players, player.Name)
	}
	header, err = json.Marshal(about)
	return header, state, err
}

func pack(out io.Writer, header, thumbnail, state, level []byte) error {
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed) // the game waits meanwhile
	})
	for _, entry := range []struct {
		name    string
		content []byte
	}{{headerEntry, header}, {thumbnailEntry, thumbnail}, {stateEntry, state}, {mapEntry, level}} {
		if len(entry.content) == 0 {
			continue
		}
		w, err := archive.Create(entry.name)
		if err != nil {
			return err
		}
		if _, err := w.Write(entry.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
