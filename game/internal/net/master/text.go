// Package master is how servers are found: the UDP status query, the heartbeat and server list of NetPanzer's master
// servers, and discovery on the local network.
//
// All of it is Latin-1 text with a backslash between tokens. Nothing can be escaped, and no token may be empty.
package master

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// appendTokens writes each value and a backslash, replacing whatever would break the syntax.
func appendTokens(text []byte, values ...any) []byte {
	for _, value := range values {
		token := fmt.Sprint(value)
		if token == "" {
			token = " "
		}
		for _, r := range token {
			switch {
			case r == '\\':
				r = '/'
			case r > unicode.MaxLatin1 || unicode.IsControl(r):
				r = '?'
			}
			text = append(text, byte(r))
		}
		text = append(text, '\\')
	}
	return text
}

func message(values ...any) []byte { return appendTokens([]byte{'\\'}, values...) }

// tokens splits a message, and drops its control characters.
func tokens(text []byte) []string {
	decoded, _ := charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a character
	printable := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, string(decoded))
	return strings.Split(strings.Trim(printable, `\`), `\`)
}
