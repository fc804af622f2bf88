// Package lint looks for the faults that a mod can have.
//
// An error keeps the game from working as the mod means it to. A warning may be intended, or troubles only NetPanzer itself.
package lint

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

// Severity is "error" or "warning".
type Severity string

// Rule names a kind of fault.
type Rule string

const (
	broken         Rule = "broken"
	missing        Rule = "missing"
	misplaced      Rule = "misplaced"
	ignored        Rule = "ignored"
	frameCount     Rule = "frame-count"
	pictureSize    Rule = "picture-size"
	foreignPalette Rule = "foreign-palette"
	staleTable     Rule = "stale-table"
	tileNumber     Rule = "tile-number"
	unreachable    Rule = "unreachable"
	netPanzerOnly  Rule = "netpanzer"
)

// Finding is one fault.
type Finding struct {
	File     string   `json:"file"`
	Severity Severity `json:"severity"`
	Rule     Rule     `json:"rule"`
	Message  string   `json:"message"`
}

// Result is all that a check found.
type Result struct {
	Files    int       `json:"files"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Findings []Finding `json:"findings"`
}

type checker struct {
	Result
	mod     fs.FS
	whole   *data.Set        // the mod over the data beneath it
	palette *palette.Palette // nil if it is broken
	file    string           // the one being checked
	seen    map[string]bool  // the maps and unit styles checked already, which have several files each
}

// Check checks each file of mod, looking up what it refers to in whole.
func Check(ctx context.Context, mod fs.FS, whole *data.Set, gamePalette func() (*palette.Palette, error)) (*Result, error) {
	names, err := files.Walk(mod, ".")
	if err != nil {
		return nil, err
	}
	c := &checker{Result: Result{Findings: []Finding{}}, mod: mod, whole: whole, seen: make(map[string]bool)}
	if c.palette, err = gamePalette(); err != nil && !slices.ContainsFunc(names, isGamePalette) {
		return nil, err
	}
	for _, c.file = range names {
		if err := context.Cause(ctx); err != nil {
			return nil, err
		}
		if check := c.checkFor(files.Ext(c.file)); check != nil {
			c.Files++
			c.checkPlace()
			check()
		}
	}
	if c.Files == 0 {
		return nil, errors.New("holds no file that the game reads")
	}
	return &c.Result, nil
}

func (c *checker) checkFor(extension string) func() {
	switch { // the game reads no other .cfg file of the data
	case c.matches(data.ModFile):
		return c.checkDescription
	case c.matches("wads/*/*/*.cfg"):
		return c.checkStyleOptions
	}
	return map[string]func(){
		".lua": c.checkScript,
		".pak": c.checkSprite,
		".bmp": c.checkPicture,
		".act": c.checkPalette,
		".tbl": c.checkTable,
		".wav": c.checkSound,
		".upf": c.checkProfile,
		".tls": c.checkTileset,
		".npm": c.checkMap,
		".opt": c.checkMap,
		".spn": c.checkMap,
	}[extension]
}

// checkPlace checks where the file lies and how its name is spelled.
func (c *checker) checkPlace() {
	ext := files.Ext(c.file)
	folder := map[string]string{".npm": "maps/", ".tls": "wads/", ".upf": "units/profiles/", ".wav": "sound/"}[ext]
	if c.matches("missions/*") || c.matches(data.ModFile) {
		return // NetPanzer reads neither
	}
	if !strings.HasPrefix(strings.ToLower(c.file), folder) {
		c.warnf(misplaced, "the game looks for %s files only in %s", ext, folder)
	} else if !strings.HasSuffix(c.file, ext) || !strings.HasPrefix(c.file, folder) {
		c.warnf(netPanzerOnly, "NetPanzer needs its folders and extensions in lower case")
	}
}

// isFirstSight reports whether the name is new, and remembers it.
func (c *checker) isFirstSight(name string) bool {
	name = strings.ToLower(name)
	defer func() { c.seen[name] = true }()
	return !c.seen[name]
}

// decode reads a file, and reports it if it is broken.
func decode[T any](c *checker, name string, decoder func(io.Reader) (T, error)) (value T, ok bool) {
	value, err := files.Decode(files.In(c.whole, name), decoder)
	if err != nil {
		rule := broken
		if errors.Is(err, fs.ErrNotExist) {
			rule = missing
		}
		c.Errors++
		c.Findings = append(c.Findings, Finding{name, "error", rule, errors.Unwrap(err).Error()})
	}
	return value, err == nil
}

func (c *checker) errorf(rule Rule, format string, args ...any) {
	c.Errors++
	c.Findings = append(c.Findings, Finding{c.file, "error", rule, fmt.Sprintf(format, args...)})
}

func (c *checker) warnf(rule Rule, format string, args ...any) {
	c.Warnings++
	c.Findings = append(c.Findings, Finding{c.file, "warning", rule, fmt.Sprintf(format, args...)})
}

// matches reports whether the file being checked fits a pattern in lower case.
func (c *checker) matches(pattern string) bool {
	ok, _ := path.Match(pattern, strings.ToLower(c.file))
	return ok
}
