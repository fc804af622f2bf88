package terrain

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
)

const (
	// maxPlaces is the most outposts, and the most spawn points, that a map can have.
	maxPlaces = 1024

	// maxOutpostName is what fits NetPanzer's buffer.
	maxOutpostName = 63

	// spaces include those that do not break, which come along when text is copied from a web page.
	spaces = " \t\n\u00A0\u202F"

	// latin1Space is the space that does not break, in a file that Windows has saved as "ANSI".
	latin1Space = "\xA0"
)

// DecodeOutposts reads a .opt file: `ObjectiveCount: N`, then N times the lines `Name: TEXT` and `Location: X Y`.
// What follows the last of them is ignored, since old maps end with a licence.
func DecodeOutposts(r io.Reader) ([]Outpost, error) {
	file, count, err := openPlaces(r, "ObjectiveCount")
	if err != nil {
		return nil, err
	}
	outposts := make([]Outpost, count)
	for i := range outposts {
		if outposts[i], err = file.outpost(); err != nil {
			return nil, fmt.Errorf("outpost %d of %d: %w", i+1, count, err)
		}
	}
	return outposts, nil
}

// DecodeSpawns reads a .spn file: `SpawnCount: N`, then N times `Location: X Y`.
func DecodeSpawns(r io.Reader) ([]Tile, error) {
	file, count, err := openPlaces(r, "SpawnCount")
	if err != nil {
		return nil, err
	}
	spawns := make([]Tile, count)
	for i := range spawns {
		if spawns[i], err = file.location(); err != nil {
			return nil, fmt.Errorf("spawn point %d of %d: %w", i+1, count, err)
		}
	}
	return spawns, nil
}

// EncodeOutposts writes a .opt file. A name must be one line of 1 to 63 bytes, with no space at either end.
func EncodeOutposts(w io.Writer, outposts []Outpost) error {
	if len(outposts) > maxPlaces {
		return fmt.Errorf("%d outposts; the limit is %d", len(outposts), maxPlaces)
	}
	text := fmt.Appendf(nil, "ObjectiveCount: %d\n", len(outposts))
	for _, outpost := range outposts {
		name := outpost.Name
		if name == "" || len(name) > maxOutpostName || name != strings.TrimSpace(name) || strings.ContainsAny(name, "\r\n\x00") {
			return fmt.Errorf("outpost name %q must be one line of 1 to %d bytes, with no space at either end", name, maxOutpostName)
		}
		text = fmt.Appendf(text, "\nName: %s\nLocation: %d %d\n", name, outpost.Location.X, outpost.Location.Y)
	}
	_, err := w.Write(text)
	return err
}

// EncodeSpawns writes a .spn file.
func EncodeSpawns(w io.Writer, spawns []Tile) error {
	if len(spawns) > maxPlaces {
		return fmt.Errorf("%d spawn points; the limit is %d", len(spawns), maxPlaces)
	}
	text := fmt.Appendf(nil, "SpawnCount: %d\n", len(spawns))
	for _, spawn := range spawns {
		text = fmt.Appendf(text, "Location: %d %d\n", spawn.X, spawn.Y)
	}
	_, err := w.Write(text)
	return err
}

// placesFile reads the labelled values of a .opt or .spn file.
type placesFile struct {
	rest string
	line int
}

// openPlaces reads a file up to and including its count.
func openPlaces(r io.Reader, countLabel string) (file *placesFile, count int, err error) {
	text, err := keyfile.ReadText(r)
	if err != nil {
		return nil, 0, err
	}
	file = &placesFile{rest: strings.ReplaceAll(string(text), "\r\n", "\n"), line: 1}
	if err := file.label(countLabel); err != nil {
		return nil, 0, err
	}
	if count, err = file.number(""); err != nil {
		return nil, 0, err
	}
	if count < 0 || count > maxPlaces {
		return nil, 0, fmt.Errorf("line %d: %s is %d; it must be 0 to %d", file.line, countLabel, count, maxPlaces)
	}
	return file, count, nil
}

func (f *placesFile) outpost() (Outpost, error) {
	if err := f.label("Name"); err != nil {
		return Outpost{}, err
	}
	name := strings.TrimSpace(f.until("\n"))
	location, err := f.location()
	return Outpost{Name: name, Location: location}, err
}

func (f *placesFile) location() (t Tile, err error) {
	if err = f.label("Location"); err != nil {
		return t, err
	}
	f.skip(`("`)
	if t.X, err = f.number(",;"); err != nil {
		return t, err
	}
	hasComma := strings.HasPrefix(f.rest, ",")
	f.skip(",;")
	if t.Y, err = f.number(`;)"`); err != nil {
		return t, err
	}
	line := f.line
	f.skip(`;)"`)
	if hasComma && f.line == line && strings.IndexAny(f.rest, "0123456789") == 0 { // such as 3,5 4,5
		return t, f.expected("only two whole numbers", f.until("\n"))
	}
	return t, nil
}

// label consumes `name:`, and the comments before it. A name has none, because outposts have names like "Base#1".
func (f *placesFile) label(name string) error {
	for f.skip(""); strings.HasPrefix(f.rest, "#") || strings.HasPrefix(f.rest, "--") || strings.HasPrefix(f.rest, "//"); f.skip("") {
		f.until("\n")
	}
	found := f.until(":\n")
	rest, hasColon := strings.CutPrefix(f.rest, ":")
	if !hasColon || !strings.EqualFold(strings.TrimSpace(found), name) {
		return f.expected(`"`+name+`:"`, found)
	}
	f.rest = rest
	return nil
}

// number consumes a word that ends at a space, a comment or one of the stop characters.
func (f *placesFile) number(stops string) (int, error) {
	f.skip("")
	from := f.rest
	word, _, _ := strings.Cut(f.until(spaces+"#"+stops), latin1Space)
	f.rest = from[len(word):]
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		return 0, f.expected("a whole number", word)
	}
	return int(n), nil
}

func (f *placesFile) expected(what, found string) error {
	if found == "" && f.rest == "" {
		return fmt.Errorf("the file ends where %s should be", what)
	}
	return fmt.Errorf("line %d: expected %s, found %.40q", f.line, what, found)
}

// until consumes and returns the text before the first of the stop characters.
func (f *placesFile) until(stops string) string {
	end := strings.IndexAny(f.rest, stops)
	if end < 0 {
		end = len(f.rest)
	}
	text := f.rest[:end]
	f.rest = f.rest[end:]
	return text
}

// skip consumes spaces and the given punctuation.
func (f *placesFile) skip(punctuation string) {
	rest := strings.TrimLeft(f.rest, spaces+punctuation)
	for strings.HasPrefix(rest, latin1Space) {
		rest = strings.TrimLeft(rest[len(latin1Space):], spaces+punctuation)
	}
	f.line += strings.Count(f.rest[:len(f.rest)-len(rest)], "\n")
	f.rest = rest
}
