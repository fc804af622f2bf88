package font

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// charset returns what turns a font's codes into Unicode, given the two halves of X11's name for its character set.
// An unknown set of 8 bits, such as that of a font of symbols, counts as Latin-1. A larger one cannot be guessed.
func charset(registry, encoding string) func(code int) (character rune, ok bool) {
	name := plainName(registry + encoding)
	for _, known := range charmap.All {
		if table, ok := known.(*charmap.Charmap); ok && plainName(table.String()) == name {
			return func(code int) (rune, bool) {
				if code > unicode.MaxLatin1 { // as in the many Unicode fonts that call themselves ISO8859-1
					return rune(code), true
				}
				return table.DecodeByte(byte(code)), true
			}
		}
	}
	isUnicode := name == "" || strings.HasPrefix(name, "ISO10646") || strings.HasPrefix(name, "UNICODE") ||
		strings.HasPrefix(name, "FONTSPECIFIC")
	return func(code int) (rune, bool) { return rune(code), isUnicode || code <= unicode.MaxLatin1 }
}

// plainName makes "microsoft-cp1251" and "Windows 1251" the same.
func plainName(name string) string {
	return strings.NewReplacer(" ", "", "-", "", "_", "", "MICROSOFT", "WINDOWS", "CODE PAGE", "", "CP", "").Replace(strings.ToUpper(name))
}
