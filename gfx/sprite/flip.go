package sprite

import (
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// Pages is a run of pictures, numbered from 0. A *pak.PackedSurface is one.
type Pages interface {
	Frames() int
	Frame(i int) *gfx.Spans
}

// Book holds the pages of a flip book in one or more sizes, small to large. Scaling picks a size; no pixel is resampled.
// An empty Book shows nothing.
type Book []Pages

// Zoom returns a book of one page, whose sizes are the given pictures.
func Zoom(sizes Pages) Book {
	book := make(Book, sizes.Frames())
	for i := range book {
		book[i] = onePage{sizes, i}
	}
	return book
}

type onePage struct {
	pages Pages
	index int
}

func (onePage) Frames() int            { return 1 }
func (p onePage) Frame(int) *gfx.Spans { return p.pages.Frame(p.index) }

// Size returns the pages for a scale from 0 to 1, or nil if the book is empty. Other scales get the nearer end.
func (b Book) Size(scale float32) Pages {
	if len(b) == 0 {
		return nil
	}
	return b[min(max(int(min(scale, 1)*float32(len(b))), 0), len(b)-1)]
}

// Flip is a flip book that moves and grows, drawn centred on its position. Before its Start it shows nothing.
type Flip struct {
	Motion
	Book Book
	// Page is shown at Start, and FPS more follow each second.
	Page int
	FPS  float32
	// Loop starts the book again after its last page. Otherwise the flip is done.
	Loop bool
	// Table blends the pages with what lies beneath. If it is nil they are solid.
	Table *palette.Table
}

// Done reports whether the flip has run past its last page, or shrunk below scale 0.
func (f *Flip) Done(now time.Duration) bool {
	pages, _ := f.pageAt(now)
	return pages == nil
}

// At returns what the flip shows at a moment.
func (f *Flip) At(now time.Duration) Still {
	pages, page := f.pageAt(now)
	if pages == nil || now < f.Start {
		return Still{}
	}
	picture := pages.Frame(page)
	corner := f.PositionAt(now).Point().Sub(picture.Size().Div(2))
	return Still{Picture: picture, Area: image.Rectangle{Min: corner, Max: corner.Add(picture.Size())}, Table: f.Table}
}

// Queue adds the current page, unless it lies outside the view.
func (f *Flip) Queue(list *gfx.DrawList, view View) {
	still := f.At(view.Now)
	still.Queue(list, view)
}

// pageAt returns no pages once the flip is done.
func (f *Flip) pageAt(now time.Duration) (pages Pages, page int) {
	age := max(f.Age(now), 0)
	scale := f.Scale + f.Growth*age
	if pages = f.Book.Size(scale); pages == nil || scale < 0 {
		return nil, 0
	}
	page, count := f.Page+int(f.FPS*age), pages.Frames()
	switch {
	case page >= 0 && page < count:
		return pages, page
	case f.Loop && count > 0:
		return pages, (page%count + count) % count
	}
	return nil, 0
}

// Still is one picture at one place. The zero Still shows nothing.
type Still struct {
	Picture *gfx.Spans
	// Area is what the picture covers, in world pixels. The picture is not stretched to it.
	Area image.Rectangle
	// Table blends the picture with what lies beneath. If it is nil the picture is solid.
	Table *palette.Table
}

// Queue adds the picture, unless it lies outside the view.
func (s *Still) Queue(list *gfx.DrawList, view View) {
	if s.Area.Overlaps(view.Area) {
		list.Blend(s.Picture, s.Area.Min.Sub(view.Area.Min), s.Table) // ToScreen would copy the view, and stall
	}
}
