package main

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
	"github.com/panzer8/panzer8/tools/p8asset/internal/tmx"
)

// isImport reports whether a file is named like one of the formats that are read but never written.
func isImport(source files.Source) bool {
	return slices.Contains(picture.ImportExtensions(), source.Ext()) || slices.Contains(swatch.ImportExtensions(), source.Ext())
}

// isBystander reports whether a file in a folder only shares its extension with those that are wanted, as a README.txt does
// with Paint.NET's palettes.
func isBystander(source files.Source, wanted []string) bool {
	switch source.Ext() {
	case ".txt":
		return source.Format() == ".txt"
	case ".json":
		if source.IsSheetJSON() {
			return !slices.Contains(wanted, ".aseprite")
		}
		return source.Format() == ".json" || !slices.Contains(wanted, source.Format())
	case ".tsx", ".tsj":
		return tmx.IsStamps(source)
	}
	return false
}

// withoutOriginals leaves out an import that has an export of the same name beside it, such as hero.aseprite beside
// hero.png, since both would be converted to one file.
func (s *session) withoutOriginals(sources []files.Source) []files.Source {
	name := func(source files.Source) string { return strings.ToLower(files.WithExt(source.String(), "")) }
	exports := map[string]files.Source{}
	for _, source := range sources {
		if !isImport(source) {
			exports[name(source)] = source
		}
	}
	return slices.DeleteFunc(sources, func(source files.Source) bool {
		export, found := exports[name(source)]
		if found = found && isImport(source); found {
			s.warn(source.String() + ": left out in favour of " + export.Name())
		}
		return found
	})
}

// framesAmong returns the files of a folder that make a sprite. Imports count only if there is nothing else, since
// beside frames they are what those were made from.
func framesAmong(sources []files.Source) []files.Source {
	if others := slices.DeleteFunc(slices.Clone(sources), isImport); len(others) > 0 {
		return others
	}
	return sources
}
