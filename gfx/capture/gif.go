// Package capture films a screen as an animated GIF.
//
// Package loop uses it for its capture key. For a still picture, hand [gfx.Surface.Paletted] to image/png.
package capture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	delayUnit     = 10 * time.Millisecond
	shortestDelay = 2 * delayUnit // browsers slow anything shorter down
	longestDelay  = math.MaxUint16 * delayUnit

	headerSize  = 13 // of a file without a global colour table
	loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// GIF writes an animation that repeats for ever. Each frame is written as it is added, and holds only what has changed.
// Colours are exact, except where a frame brings more than 255 different ones.
type GIF struct {
	out     io.Writer
	changes *differ // nil before the first frame
	owed    time.Duration
	encoded bytes.Buffer
}

// NewGIF returns a GIF that writes to out.
func NewGIF(out io.Writer) *GIF { return &GIF{out: out} }

// Add adds a frame that is shown for some time. All frames must have the size of the first. For a screen with one
// palette p, pass palette.Lines{p}.
//
// A GIF shows at most 50 frames a second, so a frame that would be shorter gives its time to the next and is left out.
func (g *GIF) Add(screen *gfx.Surface, colors palette.Lines, shownFor time.Duration) error {
	g.owed += shownFor
	delay := min(g.owed.Round(delayUnit), longestDelay)
	switch {
	case screen.Bounds().Empty():
		return errors.New("capture: the frame is empty")
	case g.changes == nil:
		if err := g.begin(screen.Size()); err != nil {
			return err
		}
		delay = max(delay, shortestDelay)
	case screen.Bounds() != g.changes.frame.Rect:
		return fmt.Errorf("capture: a frame of %v in a GIF of %v", screen.Size(), g.changes.frame.Rect.Size())
	case delay < shortestDelay:
		return nil
	}
	g.owed -= delay

	// The standard encoder writes whole files only, so the frame is cut out of a file of its own.
	g.encoded.Reset()
	err := gif.EncodeAll(&g.encoded, &gif.GIF{
		Image: []*image.Paletted{g.changes.next(screen, colors)}, Delay: []int{int(delay / delayUnit)},
		Disposal: []byte{gif.DisposalNone}, Config: image.Config{Width: screen.Width(), Height: screen.Height()},
	})
	if err != nil {
		return err
	}
	_, err = g.out.Write(g.encoded.Bytes()[headerSize : g.encoded.Len()-len(trailer)])
	return err
}

// Close ends the animation, which must have a frame. It does not close the writer.
func (g *GIF) Close() error {
	if g.changes == nil {
		return errors.New("capture: the GIF has no frame")
	}
	_, err := io.WriteString(g.out, trailer)
	return err
}

func (g *GIF) begin(size image.Point) error {
	g.changes = newDiffer(size)
	header := make([]byte, headerSize)
	copy(header, "GIF89a")
	binary.LittleEndian.PutUint16(header[6:], uint16(size.X))
	binary.LittleEndian.PutUint16(header[8:], uint16(size.Y))
	_, err := g.out.Write(append(header, loopForEver...))
	return err
}
