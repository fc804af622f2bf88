package lint

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/filename"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/game/wav"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func (c *checker) checkSound() { decode(c, c.file, wav.Decode) }

func (c *checker) checkProfile() {
	p, ok := decode(c, c.file, func(r io.Reader) (unit.Profile, error) { return unit.DecodeProfile(r, files.Stem(c.file)) })
	if !ok {
		return
	}
	if p.Hull+p.HullShadow+p.Turret+p.TurretShadow == "" { // like NetPanzer's Scout
		c.warnf(missing, "names no sprites, so no game can use it")
		return
	}
	if err := p.Validate(); err != nil {
		c.errorf(broken, "%v", err)
	}
	c.checkSpelling()
	c.checkUnitSprite("bodysprite", p.Hull)
	c.checkUnitSprite("bodyshadow", p.HullShadow)
	c.checkUnitSprite("turretsprite", p.Turret)
	c.checkUnitSprite("turretshadow", p.TurretShadow)
	_, err := c.whole.Picture(p.Portrait)
	c.checkReference("image", p.Portrait, err)
	c.checkSoundGroup("soundselected", p.SelectSound)
	c.checkSoundGroup("soundfire", p.FireSound)
}

func (c *checker) checkSoundGroup(key, group string) {
	isTake := func(file string) bool { return strings.EqualFold(filename.SoundGroup(file), group) }
	switch {
	case group == "":
	case !slices.ContainsFunc(c.whole.List("sound", ".wav"), isTake):
		c.errorf(missing, "%s is %q, but there is no sound/%[2]s.wav or sound/%[2]s_*.wav", key, group)
	case len(c.whole.SoundGroups()[group]) == 0:
		c.warnf(netPanzerOnly, "%s names %s in another letter case than its files have, so NetPanzer will not find it", key, group)
	}
}

// checkSpelling finds what the game passes over, and what people type that NetPanzer's Lua does not understand.
func (c *checker) checkSpelling() {
	warnings, _ := decode(c, c.file, unit.ProfileWarnings)
	for _, warning := range warnings {
		c.warnf(ignored, "%s", warning)
	}
	text, _ := decode(c, c.file, io.ReadAll)
	if _, err := parse.Parse(bytes.NewReader(text), ""); err != nil {
		c.warnf(netPanzerOnly, "NetPanzer needs plain Lua: comments after --, straight quotes, plain spaces and no byte order mark")
	}
	if regexp.MustCompile(`(?im)^\s*\w+\s*=[^\n#-]*\\[a-z]`).Match(text) {
		c.warnf(netPanzerOnly, "NetPanzer needs slashes in a path, not backslashes")
	}
}

func (c *checker) checkUnitSprite(key, name string) {
	switch styled := unitSprites + data.DefaultUnitStyle + "/" + name; {
	case name == "":
	case strings.Contains(name, "/"):
		if c.whole.Edition() == data.Edition09 {
			c.warnf(netPanzerOnly, "%s has a folder, and NetPanzer 0.9 needs the bare name of a file in each style's folder", key)
		}
	case c.exists(styled):
		name = styled
	default:
		if name = unitSprites + name; c.exists(name) {
			c.warnf(netPanzerOnly, "%s has no folder, which only NetPanzer 0.9 allows, and that looks for %s", key, styled)
		}
	}
	sprite, err := c.whole.Sprite(name)
	c.checkReference(key, name, err)
	if err == nil && sprite.Frames() != unitHeadings && !isUnitSprite(name) { // those are checked as files
		c.errorf(frameCount, "%s %s has %d frames, and needs one for each of %d headings", key, name, sprite.Frames(), unitHeadings)
	}
}

// checkReference judges the result of loading a file that the one being checked names.
func (c *checker) checkReference(key, name string, err error) {
	switch {
	case name == "":
		c.errorf(missing, "%s is not set", key)
	case errors.Is(err, fs.ErrNotExist):
		c.errorf(missing, "%s names %s, which does not exist", key, name)
	case err != nil:
		c.errorf(broken, "%s: %v", key, err)
	case c.isMisspelled(name):
		c.warnf(netPanzerOnly, "%s names %s in another letter case than the file has, so NetPanzer will not find it", key, name)
	}
}

func (c *checker) isMisspelled(name string) bool {
	if name == "." {
		return false
	}
	entries, _ := fs.ReadDir(c.whole, path.Dir(name))
	return c.isMisspelled(path.Dir(name)) || slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return entry.Name() != path.Base(name) && strings.EqualFold(entry.Name(), path.Base(name))
	})
}
