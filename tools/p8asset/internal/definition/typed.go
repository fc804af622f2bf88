package definition

import (
	"regexp"
	"strings"
)

// withoutComment cuts a text at # or, as in the game's other files, at --.
func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, "--")
	return strings.TrimSpace(text)
}

// unquoted takes off straight quotes, or the curly ones of a word processor.
func unquoted(value string) string {
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(value, quotes[0])
		if inner, closes := strings.CutSuffix(inner, quotes[1]); opens && closes {
			return strings.TrimSpace(inner)
		}
	}
	return value
}

// typedName returns the name in a value that may have quotes and a comment. The comment starts only after the
// extension, since a name such as "tank #2.png" needs no quotes.
func typedName(value string) string {
	if found := regexp.MustCompile(`(?i)^(.*?\.(?:bmp|png|gif|pak)["'”’]?)[\s\pZ]*(?:#|--)`).FindStringSubmatch(value); found != nil {
		value = found[1]
	}
	return unquoted(value)
}
