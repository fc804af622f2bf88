package console

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

var passwordCommand = regexp.MustCompile(`(?i)(adminlogin|adminpass|gamepass).*[\pL\pN]`)

// MayHoldPassword reports whether a line of chat looks like a command that takes a password, however it is mistyped.
func MayHoldPassword(line string) bool {
	const login, mostSlips = "adminlogin", 2
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	isLogin := func(word string) bool { return levenshtein.ComputeDistance(word, login) <= mostSlips }
	for i := 0; i+1 < len(words); i++ {
		if isLogin(words[i]) || i+2 < len(words) && isLogin(words[i]+words[i+1]) {
			return true
		}
	}
	return passwordCommand.MatchString(line)
}
