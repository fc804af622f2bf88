// Package progress is what a player has achieved in missions: medals, best times, and so which missions are open.
// docs/formats.md describes the file.
package progress

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

const version = 1

// ErrDamaged marks a file that no release can read.
var ErrDamaged = errors.New("it is damaged")

// Key says what a record was set in.
type Key struct {
	Mission    string             `json:"mission"`
	Map        string             `json:"map,omitempty"` // of a mission that is played on any
	Difficulty mission.Difficulty `json:"difficulty"`
}

// KeyOf returns the key of an attempt on a map, which counts only if the mission names none.
func KeyOf(attempt mission.Attempt, mapName string) Key {
	if attempt.Map != "" {
		mapName = ""
	}
	return Key{Mission: attempt.ID, Map: mapName, Difficulty: attempt.Difficulty}
}

func (k Key) is(other Key) bool {
	return strings.EqualFold(k.Mission, other.Mission) && strings.EqualFold(k.Map, other.Map) && k.Difficulty == other.Difficulty
}

type entry struct {
	Key
	Record
}

type content struct {
	Version int     `json:"version"`
	Records []entry `json:"records"`
}

// Book is a player's records. While its file cannot be read, that is left alone, and new records last as long as the book.
type Book struct {
	files   userdir.Dir
	file    userdir.File
	entries []entry
}

// NewBook returns a book that is empty until it is refreshed.
func NewBook(files userdir.Dir) *Book { return &Book{files: files, file: files.Progress()} }

// Refresh takes in what the file holds, which another running panzer8 may have added to.
func (b *Book) Refresh() error {
	stored, err := b.read()
	if err != nil {
		return fmt.Errorf("%s is left as it is, and no progress is saved: %w", b.file, err)
	}
	for _, e := range stored {
		b.enter(e)
	}
	return nil
}

// Add enters a record, where it is better than the one before, and saves the book. After an error the book still has it.
func (b *Book) Add(key Key, record Record) error {
	if record == (Record{}) {
		return nil
	}
	b.enter(entry{key, record})
	return b.save()
}

// SetAside gives a damaged file a free name beside it, and starts a new one. It returns where the old one is.
func (b *Book) SetAside() (aside userdir.File, err error) {
	aside = b.files.DamagedProgress()
	if err := b.file.MoveTo(aside); err != nil {
		return aside, err
	}
	return aside, b.save()
}

// Best returns the record of a key, which is zero if there is none.
func (b *Book) Best(key Key) Record {
	if i := slices.IndexFunc(b.entries, func(e entry) bool { return e.is(key) }); i >= 0 {
		return b.entries[i].Record
	}
	return Record{}
}

func (b *Book) enter(added entry) {
	if i := slices.IndexFunc(b.entries, func(e entry) bool { return e.is(added.Key) }); i >= 0 {
		b.entries[i].Record = b.entries[i].with(added.Record)
	} else {
		b.entries = append(b.entries, added)
	}
}

func (b *Book) save() error {
	unlock, err := b.file.Lock()
	if err == nil {
		defer unlock()
		if err := b.Refresh(); err != nil {
			return err
		}
		err = b.file.Write(b.encode)
	}
	if err != nil {
		return fmt.Errorf("the progress is not saved: %w", err)
	}
	return nil
}

func (b *Book) encode(out io.Writer) error {
	text, err := json.MarshalIndent(content{Version: version, Records: append([]entry{}, b.entries...)}, "", " ")
	if err != nil {
		return err
	}
	text = append(text, '\n')
	if _, err := decode(bytes.NewReader(text)); err != nil { // what outgrows the reader's limit must not replace a good file
		return err
	}
	_, err = out.Write(text)
	return err
}

func (b *Book) read() ([]entry, error) {
	file, err := b.file.Open()
	if errors.Is(err, fs.ErrNotExist) || b.file.IsZero() {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return decode(file)
}

func decode(in io.Reader) ([]entry, error) {
	text, err := keyfile.ReadText(in)
	if err != nil {
		return nil, err
	}
	var head struct{ Version int } // a newer file may differ in all else
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	case head.Version > version:
		return nil, fmt.Errorf("it is from a newer panzer8: its format is version %d, and this one reads up to %d", head.Version, version)
	case head.Version < 1:
		return nil, fmt.Errorf("%w (it names no version)", ErrDamaged)
	}
	var stored content
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields() // they would be lost at the next save
	if err := strict.Decode(&stored); err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if i := slices.IndexFunc(stored.Records, func(e entry) bool { return e.Mission == "" || e.Time < 0 || e.Wave < 0 }); i >= 0 {
		return nil, fmt.Errorf("%w (record %d is impossible)", ErrDamaged, i+1)
	}
	return stored.Records, nil
}
