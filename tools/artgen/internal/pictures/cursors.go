package pictures

import (
	"image"

	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// emblem returns a shape with a dark edge, lit from above so that it shows on any ground.
func emblem(frame image.Rectangle, shape paint.Shape, rgb uint32) *paint.Picture {
	return paint.Generate(frame, func(x, y float64) paint.Dot {
		shine := shape(x-0.7, y-0.7) - shape(x, y)
		color := paint.Hex(rgb).Times(1+0.3*min(shine, 0)).Mix(paint.Gray(1), 0.35*shine)
		return paint.Ink(color, shape.Cover(x, y)).Over(paint.Ink(paint.Hex(black), shape.Grown(0.9).Cover(x, y)))
	})
}

func links(gap float64) paint.Shape {
	return paint.Union(paint.Disc(-gap, 0, 4.5).Outline(2.2), paint.Disc(gap, 0, 4.5).Outline(2.2))
}

// addCursors stores the pointers. Each points with its centre.
func addCursors(b *bundle.Bundle) {
	sight := paint.Union(paint.Disc(0, 0, 9.5).Outline(2), paint.Rect(5, -1, 14, 1).Fourfold(), paint.Disc(0, 0, 1.3))
	for name, cursor := range map[string]struct {
		shape paint.Shape
		color uint32
	}{
		"default":     {paint.Polygon(0.5, 0.5, 11.5, 10, 7, 10.3, 9, 14, 6.5, 15, 4.5, 11, 0.5, 14.5), yellow},
		"select":      {paint.Stroke(2, 5, 11, 11, 11, 11, 5).Fourfold(), white},
		"move":        {paint.Union(paint.Polygon(5, 0, 13, -4.5, 13, 4.5).Fourfold(), paint.Disc(0, 0, 1.3)), lime},
		"target":      {sight, red},
		"grey-target": {sight, grey},
		"noentry":     {paint.Union(paint.Disc(0, 0, 9).Outline(3), paint.Stroke(3, -6, -6, 6, 6)), red},
		"allie":       {links(3.5), lime},
		"breakallie":  {paint.Union(links(7), paint.Stroke(1.8, 2, -10, -2, 10)), red},
	} {
		frame := paint.Centred(32, 32)
		b.AddPicture("pics/cursors/"+name+".bmp", b.Palette.Sprite(emblem(frame, cursor.shape, cursor.color), frame))
	}
}

// addIcons stores the small pictures of the ranking and the server list.
func addIcons(b *bundle.Bundle) {
	add := func(name string, frame image.Rectangle, shape paint.Shape, rgb uint32) {
		b.AddPicture("pics/default/"+name+".bmp", b.Palette.Sprite(emblem(frame, shape, rgb), frame))
	}
	wide := paint.Centred(flagWidth, flagHeight)
	add("ally", wide, links(3.2), lime)
	add("noAlly", wide, links(3.2), grey)
	add("allyRequest", wide, paint.Polygon(-7, -2, 1, -2, 1, -5.5, 8, 0, 1, 5.5, 1, 2, -7, 2), yellow)
	add("allyOther", wide, paint.Polygon(7, -2, -1, -2, -1, -5.5, -8, 0, -1, 5.5, -1, 2, 7, 2), cyan)
	add("lock", paint.Centred(8, 8), paint.Union(paint.Rect(-3, 0, 3, 4), paint.Disc(0, -1, 2).Outline(1)), yellow)
	add("playerColor", paint.Centred(14, 14), paint.Disc(0, 0, 5), white)
}
