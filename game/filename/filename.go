// Package filename holds the rules for the names of data files, which the game and its tools must agree on.
package filename

import (
	"archive/zip"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Fold returns what all spellings of a file's name have in common. They may differ in letter case, as on Windows,
// and in whether an accent is part of its letter or follows it, as on macOS.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

// SoundGroup returns the name under which a file is one of several takes of a sound: its own up to the first underscore or dot.
// So sound/expl_1.wav and sound/expl.wav are both "expl". Letter case is kept.
func SoundGroup(file string) string {
	name := path.Base(file)
	return name[:strings.IndexAny(name+".", "_.")]
}

// OpenZip opens a zip, and spells its names in one way whichever system wrote it: in composed UTF-8, with slashes.
// Of two entries with one name, the later is kept. The caller must close the result.
func OpenZip(name string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, err
	}
	respell(&archive.Reader)
	admitZstandard(&archive.Reader)
	return archive, nil
}

// ReadZip is [OpenZip] for a zip that is not a file on disk.
func ReadZip(content io.ReaderAt, size int64) (*zip.Reader, error) {
	archive, err := zip.NewReader(content, size)
	if err != nil {
		return nil, err
	}
	respell(archive)
	admitZstandard(archive)
	return archive, nil
}

// admitZstandard lets a zip hold entries packed that way, as the built-in tileset is, which it makes half as large.
func admitZstandard(archive *zip.Reader) {
	const largestWindow = 16 << 20
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor(zstd.WithDecoderMaxWindow(largestWindow)))
}

func respell(archive *zip.Reader) {
	last := make(map[string]*zip.File, len(archive.File))
	for _, file := range archive.File {
		if !utf8.ValidString(file.Name) { // the zip's flag for UTF-8 is no guide, since macOS leaves it out
			file.Name, _ = charmap.CodePage437.NewDecoder().String(file.Name) // it has a character for every byte
		}
		file.Name = norm.NFC.String(strings.ReplaceAll(file.Name, `\`, "/"))
		last[path.Clean(file.Name)] = file
	}
	archive.File = slices.DeleteFunc(archive.File, func(file *zip.File) bool { return last[path.Clean(file.Name)] != file })
}
