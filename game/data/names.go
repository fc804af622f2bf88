package data

import (
	"archive/zip"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// FoldName returns what all spellings of a file's name have in common. They may differ in letter case, as on Windows,
// and in whether an accent is part of its letter or follows it, as on macOS.
func FoldName(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

func sameName(a, b string) bool { return FoldName(a) == FoldName(b) }

// sortNames sorts regardless of letter case.
func sortNames(names []string) {
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
}

// OpenZip opens a zip, and spells its names in one way whichever system wrote it: in composed UTF-8, with slashes.
// Of two entries with one name, the later is kept. The caller must close the result.
func OpenZip(name string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, err
	}
	last := make(map[string]*zip.File, len(archive.File))
	for _, file := range archive.File {
		if !utf8.ValidString(file.Name) { // the zip's flag for UTF-8 is no guide, since macOS leaves it out
			file.Name, _ = charmap.CodePage437.NewDecoder().String(file.Name) // it has a character for every byte
		}
		file.Name = norm.NFC.String(strings.ReplaceAll(file.Name, `\`, "/"))
		last[path.Clean(file.Name)] = file
	}
	archive.File = slices.DeleteFunc(archive.File, func(file *zip.File) bool { return last[path.Clean(file.Name)] != file })
	return archive, nil
}
