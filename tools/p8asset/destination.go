package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/tools/p8asset/internal/facts"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// outputFor returns where the output of a single file goes: to the name given, or into the folder given.
func (c conversion) outputFor(source files.Source) (string, error) {
	switch {
	case len(c.to) == 0:
		return c.out, checkFolderName(c.out)
	case isFolderName(c.out) && !slices.Contains(c.to, files.Ext(c.out)):
		return c.inFolder(source), nil
	}
	return c.out, checkOutputName(c.out, c.to)
}

// inFolder returns the place of a file's output below the output folder.
func (c conversion) inFolder(source files.Source) string {
	if len(c.to) == 0 {
		return filepath.Join(c.out, source.Folder)
	}
	return filepath.Join(c.out, source.Folder, source.Stem()+c.to[0])
}

// isFolderName reports whether a path is a folder, or asks for one by ending in a slash.
func isFolderName(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir() || strings.HasSuffix(filepath.ToSlash(name), "/")
}

// checkFolderName keeps `-o sheet.png` from making a folder of that name.
func checkFolderName(out string) error {
	if !isFolderName(out) && slices.Contains(append(facts.Extensions(), ".zip"), files.Ext(out)) {
		return usagef("several files will be written, so the output must be a folder, not %s", out)
	}
	return nil
}

func checkOutputName(out string, extensions []string) error {
	if !slices.Contains(extensions, files.Ext(out)) {
		return usagef("the name of the output, %s, must end in %s", out, orList(extensions))
	}
	return nil
}

// withFirst returns the output extensions with that of a --to flag in front, where a folder's conversion looks for it.
func withFirst(format string, extensions []string) []string {
	first := "." + format
	return append([]string{first}, slices.DeleteFunc(extensions, func(ext string) bool { return ext == first })...)
}
