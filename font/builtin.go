package font

import (
	_ "embed"
	"image"
	"strconv"
	"strings"
)

// builtinArt holds blocks of eight glyphs: the first one's code in hexadecimal, then eight lines in which # is ink.
//
//go:embed builtin.txt
var builtinArt string

// Builtin returns a bold 8 x 8 face that covers Latin-1.
func Builtin() *Font {
	const side = 8
	var art [glyphCount][side]string
	for block := range strings.SplitSeq(builtinArt, "\n\n") {
		words := strings.Fields(block)
		first, _ := strconv.ParseUint(words[0], 16, 8)
		rows := words[1:]
		perLine := len(rows) / side
		for i, row := range rows {
			art[int(first)+i%perLine][i/perLine] = row
		}
	}
	return newFixed(image.Pt(side, side), func(code, x, y int) bool { return art[code][y] != "" && art[code][y][x] == '#' })
}
