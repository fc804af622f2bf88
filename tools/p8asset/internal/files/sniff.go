package files

import "bytes"

// sniff returns the usual extension of the format whose signature the content starts with, or "".
func sniff(content []byte) string {
	for _, format := range []struct{ signature, ext string }{
		{"\x89PNG", ".png"},
		{"GIF8", ".gif"},
		{"\xFF\xD8\xFF\xE0", ".jpg"},
		{"\xFF\xD8\xFF\xE1", ".jpg"},
		{"PK\x03\x04", ".zip"},
		{"JASC-PAL", ".pal"},
		{"GIMP Palette", ".gpl"},
	} {
		if bytes.HasPrefix(content, []byte(format.signature)) {
			return format.ext
		}
	}
	switch {
	case len(content) < 18:
		return ""
	case string(content[:2]) == "BM" && string(content[15:18]) == "\x00\x00\x00": // a small header size
		return ".bmp"
	case string(content[:4]) == "RIFF" && string(content[8:12]) == "WAVE":
		return ".wav"
	case string(content[:4]) == "RIFF" && string(content[8:12]) == "PAL ":
		return ".pal"
	}
	return ""
}
