package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
	"github.com/panzer8/panzer8/tools/p8asset/internal/quantize"
	"github.com/panzer8/panzer8/tools/p8asset/internal/swatch"
)

type paletteCommand struct {
	Make paletteMakeCommand `cmd:"" help:"Find the best colours for a set of pictures."`
}

type paletteMakeCommand struct {
	Inputs []string   `arg:"" name:"picture" help:"Pictures, or folders or zips of them."`
	Output string     `short:"o" required:"" placeholder:"FILE" help:"The palette to write: .act, .pal, .gpl, or a picture."`
	Colors uint16     `default:"256" placeholder:"N" help:"The number of entries, index 0 among them (${default})."`
	Lock   []lock     `placeholder:"ENTRIES" help:"Keep entries of the game's palette, or of --palette, as in 1-15,255; or set one, as in 8=ff8000."`
	Key    *colorFlag `placeholder:"COLOR" help:"The transparent colour, which needs no entry, if not that of index 0."`
	resizeFlags
}

func (c *paletteMakeCommand) Validate() error {
	if c.Colors < 2 || c.Colors > palette.Size {
		return fmt.Errorf("--colors must be from 2 to %d", palette.Size)
	}
	for _, l := range c.Lock {
		if uint16(l.last) >= c.Colors {
			return fmt.Errorf("--lock names entry %d, and the last of %d is %d", l.last, c.Colors, c.Colors-1)
		}
	}
	return checkOutputName(c.Output, append(swatch.Extensions(), stillExtensions()...))
}

func (c *paletteMakeCommand) Run(s *session) error {
	locked, err := c.lockedEntries(s)
	if err != nil {
		return err
	}
	var census quantize.Census
	mapping := picture.Mapping{Palette: &palette.Palette{locked[palette.Transparent]}, Key: (*palette.RGB)(c.Key)}
	for _, input := range c.Inputs {
		var failure error
		err := eachSource(input, slices.Concat(picture.Extensions(), picture.ImportExtensions()), func(source files.Source) {
			if failure == nil {
				failure = files.Blame(source.String(), c.count(s, source, mapping, &census))
			}
		})
		if err = cmp.Or(err, failure); err != nil {
			return err
		}
	}
	act, err := swatch.FromColors(bestPalette(&census, int(c.Colors), locked))
	if err != nil {
		return err
	}
	return s.writer.Write(s.ctx, swatch.Output(c.Output, act, false))
}

func (c *paletteMakeCommand) count(s *session, source files.Source, mapping picture.Mapping, census *quantize.Census) error {
	j := &job{source: source}
	a, err := s.readPicture(j, source)
	if err != nil {
		return err
	}
	err = c.resize(a, func() (*palette.RGB, error) { return mapping.Hole(a), nil })
	if err == nil {
		s.printWarnings(j)
		mapping.Wanted(a, census.Add)
	}
	return err
}

// lockedEntries always has index 0, which is black unless a lock says otherwise.
func (c *paletteMakeCommand) lockedEntries(s *session) (map[palette.Index]palette.RGB, error) {
	locked := map[palette.Index]palette.RGB{palette.Transparent: {}}
	for _, l := range c.Lock {
		for index := int(l.first); index <= int(l.last); index++ {
			if l.color != nil {
				locked[palette.Index(index)] = palette.RGB(*l.color)
				continue
			}
			old, err := s.gamePalette()
			if err != nil {
				return nil, err
			}
			locked[palette.Index(index)] = old[index]
		}
	}
	return locked, nil
}

// bestPalette fills the entries that are not locked, from dark to bright. Those that are not needed stay black.
func bestPalette(census *quantize.Census, size int, locked map[palette.Index]palette.RGB) []palette.RGB {
	colors := make([]palette.RGB, size)
	var usable []palette.RGB // by opaque pixels
	for _, index := range slices.Sorted(maps.Keys(locked)) {
		if colors[index] = locked[index]; index != palette.Transparent {
			usable = append(usable, locked[index])
		}
	}
	found := census.Best(size-len(locked), usable)
	for i := range colors {
		if _, isLocked := locked[palette.Index(i)]; !isLocked && len(found) > 0 {
			colors[i], found = found[0], found[1:]
		}
	}
	return colors
}

// lock is entries such as "7" or "1-15", which may be followed by a colour, as in "7=red".
type lock struct {
	first, last palette.Index
	color       *colorFlag
}

func (l *lock) UnmarshalText(text []byte) error {
	entries, color, hasColor := strings.Cut(string(text), "=")
	from, to, isRange := strings.Cut(entries, "-")
	if !isRange {
		to = from
	}
	first, errFirst := strconv.ParseUint(strings.TrimSpace(from), 10, 8)
	last, errLast := strconv.ParseUint(strings.TrimSpace(to), 10, 8)
	if errFirst != nil || errLast != nil || first > last {
		return fmt.Errorf("expected entries from 0 to 255, such as 7, 1-15 or 7=ff8000, found %.40q", text)
	}
	if *l = (lock{first: palette.Index(first), last: palette.Index(last)}); !hasColor {
		return nil
	}
	l.color = new(colorFlag)
	if err := l.color.UnmarshalText([]byte(color)); err != nil { // whose advice has commas, which here part the locks
		return fmt.Errorf("expected a colour such as orange or ff8000, found %.40q", color)
	}
	return nil
}
