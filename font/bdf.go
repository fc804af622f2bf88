package font

import (
	"bufio"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	maxBDFSize   = 32 << 20
	maxBDFMetric = 256 // the most pixels that any size or offset may be
)

// LoadBDF reads a font in the Glyph Bitmap Distribution Format of X11, in which each glyph has its own width.
// Its characters may be numbered in Unicode or in an 8-bit character set, such as ISO8859-2 or KOI8-R.
// Lines are FONT_ASCENT plus FONT_DESCENT high. A font without a question mark shows its DEFAULT_CHAR for what it lacks.
//
// The file may hold 32 MiB, and a glyph 256 pixels a side. An error names the file, the line and the cause.
func LoadBDF(fsys fs.FS, name string) (*Font, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, fmt.Errorf("font: %w", err)
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: maxBDFSize + 1}
	r := bdfReader{lines: bufio.NewScanner(limited), glyphs: map[int]glyph{}, defaultCode: -1}
	f, err := r.read()
	switch {
	case limited.N == 0:
		err = fmt.Errorf("the file is larger than the limit of %d MiB: %w", maxBDFSize>>20, ErrFormat)
	case r.lines.Err() != nil && !errors.Is(r.lines.Err(), bufio.ErrTooLong):
		err = r.lines.Err()
	case err != nil:
		err = fmt.Errorf("line %d: %w: %w", max(r.line, 1), cmp.Or(r.lines.Err(), err), ErrFormat)
	default:
		return f, nil
	}
	return nil, &fs.PathError{Op: "load", Path: name, Err: err}
}

// A bdfReader reads lines that are each a keyword and its values. BDF counts y upward from the baseline.
type bdfReader struct {
	lines   *bufio.Scanner
	line    int
	keyword string
	values  []string

	bounds             bdfBox
	ascent, descent    *int // nil unless the file has them
	advance            *int // for glyphs that have none of their own
	registry, encoding string
	defaultCode        int
	glyphs             map[int]glyph
}

type bdfBox struct{ width, height, left, bottom int }

var errCutShort = errors.New("the file ends before ENDFONT")

// next moves to the next line that says something.
func (r *bdfReader) next() bool {
	for r.lines.Scan() {
		r.line++
		words := strings.Fields(strings.TrimPrefix(r.lines.Text(), "\uFEFF"))
		if len(words) > 0 && !strings.EqualFold(words[0], "COMMENT") {
			r.keyword, r.values = strings.ToUpper(words[0]), words[1:]
			return true
		}
	}
	return false
}

func (r *bdfReader) read() (*Font, error) {
	if !r.next() || r.keyword != "STARTFONT" {
		return nil, errors.New("not a BDF font: it does not begin with STARTFONT")
	}
	for r.next() {
		var err error
		switch r.keyword {
		case "FONTBOUNDINGBOX":
			r.bounds, err = r.box()
		case "FONT_ASCENT":
			r.ascent = new(int)
			err = r.metrics(r.ascent)
		case "FONT_DESCENT":
			r.descent = new(int)
			err = r.metrics(r.descent)
		case "DWIDTH":
			r.advance = new(int)
			err = r.metrics(r.advance)
		case "CHARSET_REGISTRY":
			r.registry = strings.Trim(strings.Join(r.values, " "), `"`)
		case "CHARSET_ENCODING":
			r.encoding = strings.Trim(strings.Join(r.values, " "), `"`)
		case "DEFAULT_CHAR":
			r.defaultCode, err = r.number(0)
		case "STARTCHAR":
			err = r.readGlyph()
		case "ENDFONT":
			return r.font()
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, errCutShort
}

func (r *bdfReader) number(i int) (int, error) {
	if i >= len(r.values) {
		return 0, fmt.Errorf("%s lacks a number", r.keyword)
	}
	number, err := strconv.ParseInt(strings.Trim(r.values[i], `"`), 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%s: %.20q is not a whole number", r.keyword, r.values[i])
	}
	return int(number), nil
}

// metrics reads numbers of pixels.
func (r *bdfReader) metrics(into ...*int) (err error) {
	for i, metric := range into {
		if *metric, err = r.number(i); err != nil {
			return err
		}
		if *metric < -maxBDFMetric || *metric > maxBDFMetric {
			return fmt.Errorf("%s: %d pixels are past the limit of %d", r.keyword, *metric, maxBDFMetric)
		}
	}
	return nil
}

func (r *bdfReader) box() (box bdfBox, err error) {
	if err = r.metrics(&box.width, &box.height, &box.left, &box.bottom); err == nil && min(box.width, box.height) < 0 {
		err = fmt.Errorf("%s: a size of %d x %d is negative", r.keyword, box.width, box.height)
	}
	return box, err
}

// baseline returns how far the baseline is below the top of a line.
func (r *bdfReader) baseline() int { return *cmp.Or(r.ascent, new(r.bounds.height+r.bounds.bottom)) }

func (r *bdfReader) readGlyph() error {
	code, box, advance := -1, r.bounds, *cmp.Or(r.advance, &r.bounds.width)
	var g glyph
	for r.next() {
		var err error
		switch r.keyword {
		case "ENCODING":
			code, err = r.number(0)
		case "DWIDTH":
			err = r.metrics(&advance)
		case "BBX":
			box, err = r.box()
		case "BITMAP":
			g, err = r.readBitmap(box)
		case "STARTCHAR", "ENDFONT":
			err = fmt.Errorf("%s comes before the last glyph's ENDCHAR", r.keyword)
		case "ENDCHAR":
			if g.advance = max(advance, 0); code >= 0 {
				r.glyphs[code] = g
			}
			return nil
		}
		if err != nil {
			return err
		}
	}
	return errCutShort
}

func (r *bdfReader) readBitmap(box bdfBox) (glyph, error) {
	if box.width == 0 {
		return glyph{}, nil // its rows may be blank lines
	}
	rows := make([][]byte, box.height)
	for y := range rows {
		if !r.next() {
			return glyph{}, errCutShort
		}
		row, err := hex.DecodeString(r.keyword + strings.Repeat("0", len(r.keyword)%2))
		if err != nil || 8*len(row) < box.width {
			return glyph{}, fmt.Errorf("%.20q is not row %d of %d of a bitmap %d pixels wide", r.keyword, y+1, box.height, box.width)
		}
		rows[y] = row
	}
	area := image.Rect(0, -box.height, box.width, 0).Add(image.Pt(box.left, r.baseline()-box.bottom))
	return traceGlyph(area, func(x, y int) bool { return rows[y][x/8]<<(x%8)&0x80 != 0 }), nil
}

func (r *bdfReader) font() (*Font, error) {
	cell := image.Pt(1, r.baseline()+*cmp.Or(r.descent, new(-r.bounds.bottom)))
	if len(r.glyphs) == 0 {
		return nil, errors.New("the font has no glyph with an ENCODING")
	}
	if cell.Y < 1 {
		return nil, errors.New("the font has no height: it needs a FONTBOUNDINGBOX, or FONT_ASCENT and FONT_DESCENT")
	}
	toUnicode, glyphs := charset(r.registry, r.encoding), make(map[rune]glyph, len(r.glyphs))
	for _, code := range slices.Sorted(maps.Keys(r.glyphs)) { // two codes may stand for one character
		character, ok := toUnicode(code)
		if !ok {
			return nil, fmt.Errorf("the character set %s-%s is not supported; convert the font to ISO10646-1", r.registry, r.encoding)
		}
		glyphs[character], cell.X = r.glyphs[code], max(cell.X, r.glyphs[code].advance)
	}
	standsIn := '?'
	if _, found := glyphs[standsIn]; !found {
		standsIn, _ = toUnicode(r.defaultCode)
	}
	return newFont(cell, glyphs, standIn(glyphs, standsIn, cell)), nil
}
