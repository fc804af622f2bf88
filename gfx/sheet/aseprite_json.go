package sheet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// asepriteFile is the part of Aseprite's JSON that is used.
type asepriteFile struct {
	Frames asepriteFrames
	Meta   struct {
		Image     string
		FrameTags []asepriteTag
	}
}

type asepriteFrame struct {
	Frame            asepriteBox // on the sheet
	SpriteSourceSize asepriteBox // what trimming has left of the whole frame
	SourceSize       asepriteBox // the whole frame
	Rotated          bool
	Duration         uint16 // in milliseconds

	key string // in an object of frames
}

type asepriteBox struct{ X, Y, W, H uint16 }

func (b asepriteBox) rectangle() image.Rectangle {
	return image.Rect(0, 0, int(b.W), int(b.H)).Add(image.Pt(int(b.X), int(b.Y)))
}

type asepriteTag struct {
	Name, Direction string
	From, To        int
	Repeat          json.Number // which Aseprite puts in quotes
}

func (t *asepriteTag) repeat() (int, error) {
	repeat, err := strconv.ParseUint(cmp.Or(t.Repeat.String(), "0"), 10, 16)
	if err != nil {
		return 0, fmt.Errorf("it repeats %s times, which is not a whole number from 0 to 65535", t.Repeat)
	}
	return int(repeat), nil
}

// asepriteFrames is an array, or an object whose members count in the order in which they are written.
type asepriteFrames []asepriteFrame

func (frames *asepriteFrames) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, err := decoder.Token()
	if err != nil || opening != json.Delim('{') && opening != json.Delim('[') {
		return errors.New(`"frames" is neither an object nor an array`)
	}
	for decoder.More() {
		if len(*frames) == maxFrames {
			return fmt.Errorf("there are more frames than the limit of %d", maxFrames)
		}
		var frame asepriteFrame
		if opening == json.Delim('{') {
			key, err := decoder.Token()
			if err != nil {
				return err
			}
			frame.key = fmt.Sprint(key)
		}
		if err := decoder.Decode(&frame); err != nil {
			return fmt.Errorf("frame %d: %w", len(*frames), describeType(err))
		}
		*frames = append(*frames, frame)
	}
	frames.undoAlphabeticalOrder()
	return nil
}

// undoAlphabeticalOrder puts "hero 2" before "hero 10" again, after a program has sorted keys that differ only in their numbers.
func (frames *asepriteFrames) undoAlphabeticalOrder() {
	withoutDigits := func(f asepriteFrame) string { return strings.Join(strings.FieldsFunc(f.key, unicode.IsDigit), "") }
	if slices.IsSortedFunc(*frames, func(a, b asepriteFrame) int { return strings.Compare(a.key, b.key) }) &&
		!slices.ContainsFunc(*frames, func(f asepriteFrame) bool { return withoutDigits(f) != withoutDigits((*frames)[0]) }) {
		slices.SortStableFunc(*frames, func(a, b asepriteFrame) int { return len(a.key) - len(b.key) })
	}
}

// describeType rewords the error for a value of the wrong kind, which speaks of Go's types.
func describeType(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be the %.40s", cmp.Or(wrong.Field, "it"), wrong.Value)
	}
	return err
}

func parseAseprite(text []byte) (*asepriteFile, error) {
	const byteOrderMark, nativeMagicAt, nativeMagic = "\uFEFF", 4, "\xE0\xA5"
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	file := new(asepriteFile)
	err := json.Unmarshal(text, file)
	syntax, badSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case badSyntax && bytes.Index(text, []byte(nativeMagic)) == nativeMagicAt:
		return nil, errors.New("this is Aseprite's own format; use Export Sprite Sheet, with JSON Data")
	case badSyntax:
		return nil, fmt.Errorf("line %d is not JSON: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	case err == nil && len(file.Frames) == 0:
		return nil, errors.New(`not a sheet from Aseprite: it has no "frames"`)
	}
	return file, err
}
