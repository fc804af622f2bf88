package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"time"

	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/aseprite"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func (p Part) decodeAseprite(file []byte) (*Animation, error) {
	f, err := aseprite.Parse(file)
	if err != nil {
		return nil, err
	}
	if err := CheckSize(f.Size, len(f.Durations)); err != nil {
		return nil, err
	}
	a := &Animation{Tags: f.Tags, Layers: f.LayerNames()}
	if a.Frames, a.Warnings, err = f.Flatten(p.Layer); err != nil {
		return nil, err
	}
	return a, a.playTag(p.Tag, f.Durations)
}

// readLayout reads a sheet by its JSON file. The picture keeps its own colours, which sheet.LoadAseprite would not let it.
func (p Part) readLayout(source files.Source) (*Animation, error) {
	layout, err := files.Load(source, sheet.LoadLayout)
	if err != nil {
		return nil, err
	}
	var a *Animation
	named := source.Sibling(layout.Picture)
	file, format, err := named.ReadAny()
	if err == nil {
		a, err = decode(file, format)
	}
	if err == nil && len(a.Frames) > 1 {
		err = fmt.Errorf("a sheet is one picture, and this is %d", len(a.Frames))
	}
	if err != nil {
		return nil, fmt.Errorf("its picture, %s: %w", named, err)
	}
	if err := a.cutCells(layout.Cells); err != nil {
		return nil, err
	}
	durations := make([]time.Duration, len(layout.Cells))
	for i, cell := range layout.Cells {
		durations[i] = cell.Duration
	}
	a.Tags = layout.Tags
	return a, a.playTag(p.Tag, durations)
}

// cutCells replaces the only frame, a sheet, by its cells at the size that they had before they were trimmed.
func (a *Animation) cutCells(cells []sheet.Cell) error {
	whole, bounds := a.Frames[0], image.Rectangle{Max: cells[0].Size}
	hasHoles := slices.ContainsFunc(cells, func(c sheet.Cell) bool { return !bounds.In(c.Area.Sub(c.Area.Min).Add(c.At)) })
	indexed, isIndexed := whole.(*image.Paletted)
	hole := 0
	if isIndexed && hasHoles {
		if hole = transparentIndex(indexed.Palette); hole < 0 { // Aseprite's usual choice, which a BMP cannot record
			hole, indexed.Palette[0] = 0, invisible(indexed.Palette[0])
		}
	}
	a.Frames = nil
	for i, cell := range cells {
		switch {
		case !cell.Area.In(whole.Bounds()):
			return fmt.Errorf("frame %d: %v is outside the picture of %d x %d", i, cell.Area, whole.Bounds().Dx(), whole.Bounds().Dy())
		case cell.Size != bounds.Max:
			return fmt.Errorf("frame %d has %d x %d pixels, and the first %d x %d; all frames must be the same size",
				i, cell.Size.X, cell.Size.Y, bounds.Dx(), bounds.Dy())
		}
		shift := cell.Area.Min.Sub(cell.At)
		area := cell.Area.Sub(shift).Intersect(bounds)
		if isIndexed {
			frame := &image.Paletted{Stride: bounds.Dx(), Rect: bounds, Palette: indexed.Palette}
			frame.Pix = slices.Repeat([]byte{byte(hole)}, bounds.Dx()*bounds.Dy())
			copyIndices(frame, area, indexed, area.Min.Add(shift))
			a.Frames = append(a.Frames, frame)
		} else {
			frame := image.NewNRGBA(bounds)
			draw.Draw(frame, area, whole, area.Min.Add(shift), draw.Src)
			a.Frames = append(a.Frames, frame)
		}
	}
	return nil
}

func invisible(c color.Color) color.Color {
	plain := palette.ToRGB(c)
	return color.NRGBA{R: plain.R, G: plain.G, B: plain.B}
}

// playTag keeps the frames that a tag plays, or all of them for the name "", and gives them one rate.
func (a *Animation) playTag(name string, durations []time.Duration) error {
	a.shareTransparency()
	if name == "" {
		a.pace(durations, time.Millisecond)
		return nil
	}
	var names []string
	for _, tag := range a.Tags {
		names = append(names, tag.Name)
	}
	if !slices.Contains(names, name) {
		return fmt.Errorf("it has no tag %q, only %q", name, names)
	}
	numbers, _, err := a.Tags[slices.Index(names, name)].Play(len(a.Frames))
	if err == nil {
		err = CheckSize(a.Size(), len(numbers))
	}
	if err != nil {
		return fmt.Errorf("tag %q: %w", name, err)
	}
	frames, delays := make([]image.Image, len(numbers)), make([]time.Duration, len(numbers))
	for i, number := range numbers {
		frames[i], delays[i] = a.Frames[number], durations[number]
	}
	a.Frames = frames
	a.pace(delays, time.Millisecond)
	return nil
}
