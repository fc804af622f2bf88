// Package pngfile reads PNG files as editors save them. It tidies away the loose ends on which libpng only warns but image/png
// gives up, and finds the frames of an animation. The decoding stays with image/png.
package pngfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"strings"
)

var errCutShort = errors.New("the file is cut short")

// Signature starts every PNG.
const Signature = "\x89PNG\r\n\x1a\n"

// File is those chunks of a PNG that bear on its pixels.
type File struct {
	Header                Header
	palette, transparency []byte
	still                 Frame    // what a viewer shows that knows no animation
	Frames                []*Frame // of the animation; the still may be the first of them
	Announced             int      // frames; 0 if the picture is not animated
	length                int      // of the file
}

// Header is the chunk IHDR.
type Header struct {
	Width, Height                                    uint32
	Depth, ColorType, Compression, Filter, Interlace uint8
}

// Frame is the chunk fcTL, and the pieces of the frame's compressed pixels.
type Frame struct {
	Control struct {
		Sequence, Width, Height, X, Y uint32
		Delay, DelaysPerSecond        uint16
		Disposal, Blend               uint8
	}
	data [][]byte
}

// Size returns the picture's size. Check it against a limit before decoding.
func (f *File) Size() image.Point { return image.Pt(int(f.Header.Width), int(f.Header.Height)) }

// Still decodes what a viewer shows that knows no animation.
func (f *File) Still() (image.Image, error) { return f.decode(f.Size(), f.still.data) }

// Decode decodes a frame of the animation, at its own size.
func (f *File) Decode(frame *Frame) (image.Image, error) {
	return f.decode(image.Pt(int(frame.Control.Width), int(frame.Control.Height)), frame.data)
}

// Parse passes over the chunks that do not bear on the pixels, whether they are damaged or not.
func Parse(file []byte) (*File, error) {
	const lengthSize, nameSize, checksumSize = 4, 4, 4
	if !strings.HasPrefix(Signature, string(file[:min(len(file), len(Signature))])) {
		return nil, errors.New("not a PNG file")
	}
	f := &File{}
	for at := len(Signature); at+lengthSize <= len(file); {
		end := int64(at+lengthSize+nameSize) + int64(binary.BigEndian.Uint32(file[at:]))
		if end+checksumSize > int64(len(file)) {
			break
		}
		chunk := file[at+lengthSize : end]
		name := string(chunk[:nameSize])
		matters, err := f.take(name, chunk[nameSize:])
		switch {
		case matters && crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(file[end:]):
			return nil, fmt.Errorf("the chunk %q has an invalid checksum", name)
		case err != nil:
			return nil, fmt.Errorf("the chunk %q is too short", name)
		case name == "IEND":
			f.length = len(file)
			return f, nil
		}
		at = int(end) + checksumSize
	}
	return nil, errCutShort
}

// take stores a chunk, and reports whether it matters.
func (f *File) take(name string, body []byte) (matters bool, err error) {
	const sequenceSize = 4
	switch name {
	case "IHDR":
		_, err = binary.Decode(body, binary.BigEndian, &f.Header)
	case "PLTE":
		f.palette = body
	case "tRNS":
		f.transparency = body
	case "IDAT":
		f.still.data = append(f.still.data, body)
	case "acTL":
		var frames uint32
		_, err = binary.Decode(body, binary.BigEndian, &frames)
		f.Announced = int(frames)
	case "fcTL":
		frame := &f.still
		if frame.data != nil {
			frame = &Frame{}
		}
		_, err = binary.Decode(body, binary.BigEndian, &frame.Control)
		f.Frames = append(f.Frames, frame)
	case "fdAT":
		if len(f.Frames) > 0 && len(body) > sequenceSize {
			last := f.Frames[len(f.Frames)-1]
			last.data = append(last.data, body[sequenceSize:])
		}
	default:
		return name[0] < 'a', nil // a capital marks a critical chunk
	}
	return true, err
}
