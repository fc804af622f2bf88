// Package tiled reads the maps, tilesets and object templates of the Tiled editor as plain values, from XML (.tmx, .tsx, .tx)
// or JSON (.tmj, .tsj, .tj), as the content says. It names pictures, but does not open them.
//
// A map must be orthogonal. Its layers may be in CSV, XML or Base64, plain or with zlib, gzip or Zstandard. Its files may
// hold 256 MiB and a million tags or JSON objects in all, and its layers 64 million cells. The chunks of an infinite map
// lie within 65,536 cells of the origin. A tile has at most 4,096 pixels a side. The text of text objects is not read.
//
// Every error is or wraps an [fs.PathError] with the path of the file at fault.
package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxBytes    = 256 << 20
	maxTags     = 1 << 20
	maxCells    = 1 << 26
	maxTileSide = 4096
	maxPixels   = 1 << 28 // of any position or length, so that sums of a few fit 32 bits
)

// LoadMap reads a map, and the tilesets and templates that it names.
// A tileset that cannot be read is an error only if the map uses it.
func LoadMap(fsys fs.FS, name string) (*Map, error) {
	m, err := LoadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	for _, layer := range m.Layers {
		if err := layer.checkTilesets(); err != nil {
			return nil, blame(name, err)
		}
	}
	return m, nil
}

// LoadLayout is [LoadMap] for a program that has the tiles from elsewhere, and needs only their numbers.
// No tileset has to be readable; see [Tileset.Err].
func LoadLayout(fsys fs.FS, name string) (*Map, error) {
	m, err := (&loader{fsys: fsys}).loadMap(name)
	return m, blame(name, err)
}

// LoadTileset reads a tileset that has a file of its own.
func LoadTileset(fsys fs.FS, name string) (*Tileset, error) {
	return (&loader{fsys: fsys}).loadTileset(name)
}

// blame names the file at fault, unless a file that it refers to has been named already.
func blame(name string, err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named || err == nil {
		return err
	}
	return &fs.PathError{Op: "load", Path: name, Err: err}
}

// loader reads files that belong together, and counts them against one set of limits.
type loader struct {
	fsys        fs.FS
	bytes, tags int
}

// decode reads a file whose outermost element is called root.
func (l *loader) decode(name, root string, document any) error {
	text, err := l.read(name)
	if err != nil {
		return err
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return l.decodeJSON(text, root, document)
	}
	if err := l.charge(bytes.Count(text, []byte("<"))); err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(charset string, decoded io.Reader) (io.Reader, error) {
		if !strings.HasPrefix(strings.ToLower(charset), "utf") {
			return nil, errors.New("save the file as UTF-8")
		}
		return decoded, nil
	}
	for {
		token, err := decoder.Token()
		start, isStart := token.(xml.StartElement)
		switch {
		case errors.Is(err, io.EOF):
			return errors.New("not a Tiled file: it holds neither XML nor JSON")
		case err != nil:
			return err
		case isStart && start.Name.Local != root:
			return fmt.Errorf("not a Tiled %s: it starts with <%.20s>", root, start.Name.Local)
		case isStart:
			return describe(decoder.DecodeElement(document, &start), decoder)
		}
	}
}

// describe adds the line to the error for a bad whole number, of which package xml tells no place.
func describe(err error, decoder *xml.Decoder) error {
	if errors.As(err, new(*strconv.NumError)) {
		line, _ := decoder.InputPos()
		return fmt.Errorf("line %d: %w", line, rewordNumber(err))
	}
	return err
}

func rewordNumber(err error) error {
	if bad, ok := errors.AsType[*strconv.NumError](err); ok {
		return fmt.Errorf("%.20q is not a whole number in range", bad.Num)
	}
	return err
}

func (l *loader) read(name string) ([]byte, error) {
	file, err := l.fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(maxBytes-l.bytes+1)))
	l.bytes += len(text)
	return text, cmp.Or(err, l.charge(0))
}

// charge counts tags, or things that take as much memory, and checks the limits.
func (l *loader) charge(tags int) error {
	if l.tags += tags; l.bytes > maxBytes || l.tags > maxTags {
		return fmt.Errorf("past the limit of %d MiB and %d tags for a map and all its files", maxBytes>>20, maxTags)
	}
	return nil
}

// resolve returns the path of a file that the file from refers to, or "" if it refers to none.
func resolve(from, reference string) string {
	reference = strings.ReplaceAll(reference, `\`, "/")
	if reference == "" || path.IsAbs(reference) || strings.Contains(reference, ":/") { // a drive, or a part of Tiled itself
		return reference
	}
	return path.Join(path.Dir(from), reference)
}
