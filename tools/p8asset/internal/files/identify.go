package files

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
)

// tellingSize is how much of a file's start identify looks at.
const tellingSize = 32 << 10

// identify returns the usual extension of the format that content has, or else ext. Unlike sniff it also knows formats
// whose marks are so short that other bytes may match them by chance.
func identify(content []byte, ext string) string {
	start := content[:min(len(content), tellingSize)]
	if format := sniff(start); format != "" {
		return format
	}
	if slices.Contains([]string{".raw", ".fnt", ".tbl", ".tls", ".npm"}, ext) { // any bytes may start these
		return ext
	}
	if format := identifyText(start); format != "" {
		return format
	}
	if isACO(start) && start[1] == 1 { // whose length proves it
		return ".aco"
	}
	const actSize, actTrailerSize = 768, 4
	sizedAsACT := len(start) == actSize || len(start) == actSize+actTrailerSize
	if ext == ".act" && sizedAsACT || ext == ".pal" && len(start) <= actSize && len(start)%3 == 0 {
		return ext
	}
	if format := identifyBinary(start); format != "" {
		return format
	}
	namedAsText := slices.Contains([]string{".txt", ".hex", ".gpl", ".psppalette"}, ext)
	if sizedAsACT && (slices.Contains([]string{"", ".pal", ".aco"}, ext) || namedAsText && bytes.IndexByte(start, 0) >= 0) {
		return ".act"
	}
	return ext
}

var (
	hexColor  = regexp.MustCompile(`^(#|0[xX])?[[:xdigit:]]{6}([[:xdigit:]]{2})?\s*(;|$)`)
	sheetJSON = regexp.MustCompile(`(?s)^\s*\{.*"frames"\s*:\s*[{[]`)
	tiledXML  = regexp.MustCompile(`^(<\?xml[^>]*>|<!--[^>]*>|\s)*<(map|tileset)\b`)
	// Tiled sorts its keys, so "type" comes too late to tell by.
	mapJSON     = regexp.MustCompile(`"(infinite|orientation)"\s*:|"tilelayer"`)
	tilesetJSON = regexp.MustCompile(`"(imagewidth|tilecount)"\s*:`)
)

// IsSheetJSON reports whether the file is a sprite sheet's JSON, whatever its name.
func (s Source) IsSheetJSON() bool { return identifyText(s.start()) == ".json" }

func identifyText(start []byte) string {
	lines, _ := Lines(bytes.NewReader(start))
	for _, line := range lines {
		switch {
		case hexColor.MatchString(line):
			return ".hex"
		case line == "" || line[0] == ';' || line[0] == '#':
			continue
		case strings.EqualFold(line, "JASC-PAL"):
			return ".pal"
		case strings.EqualFold(line, "GIMP Palette"):
			return ".gpl"
		case line[0] == '{' || line[0] == '<':
			return identifyDocument(strings.Join(lines, " "))
		}
		break
	}
	return ""
}

// identifyDocument tells the kinds of JSON and XML apart.
func identifyDocument(text string) string {
	if root := tiledXML.FindStringSubmatch(text); root != nil {
		return map[string]string{"map": ".tmx", "tileset": ".tsx"}[root[2]]
	}
	switch {
	case text[0] != '{':
		return ""
	case sheetJSON.MatchString(text):
		return ".json"
	case mapJSON.MatchString(text):
		return ".tmj"
	case tilesetJSON.MatchString(text):
		return ".tsj"
	}
	return ""
}

func identifyBinary(start []byte) string {
	if isACO(start) {
		return ".aco"
	}
	if len(start) < 18 {
		return ""
	}
	oneOf := func(at int, values ...byte) bool { return slices.Contains(values, start[at]) }
	switch {
	case string(start[:3]) == "\xFF\xD8\xFF":
		return ".jpg"
	case string(start[:4]) == "\x01\x00\x00\x00": // the version
		return ".pak"
	case string(start[4:6]) == "\xE0\xA5" && oneOf(12, 8, 16, 32) && start[13] == 0:
		return ".aseprite"
	case start[0] == 10 && oneOf(1, 0, 2, 3, 4, 5) && oneOf(2, 0, 1) && oneOf(3, 1, 2, 4, 8):
		return ".pcx"
	case oneOf(1, 0, 1) && oneOf(2, 1, 2, 3, 9, 10, 11) && oneOf(16, 8, 15, 16, 24, 32): // a TGA has only its header to show
		return ".tga"
	}
	return ""
}

// isACO looks for a version and a count, and in version 1 for as many colours as that, up to the end or to version 2.
func isACO(start []byte) bool {
	const headerSize, colorSize = 4, 10
	if len(start) < headerSize+colorSize {
		return false
	}
	version, count := binary.BigEndian.Uint16(start), int(binary.BigEndian.Uint16(start[2:]))
	end := headerSize + count*colorSize
	if count == 0 || end > len(start) || start[headerSize] != 0 {
		return false
	}
	return version == 2 || version == 1 && (end == len(start) || bytes.HasPrefix(start[end:], []byte{0, 2, start[2], start[3]}))
}
