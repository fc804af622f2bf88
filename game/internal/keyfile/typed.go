package keyfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// asLua turns what people type but Lua refuses into Lua: comments after # or //, odd spaces, and curly quotes.
// Every byte keeps its place, so that a position in the result is one in the text.
func asLua(text []byte) []byte {
	lua := slices.Clone(text)
	for rest := lua; len(rest) > 0; {
		rest = rest[tidyToken(rest):]
	}
	return lua
}

// tidyToken rewrites the comment, string or character that text starts with, and returns its length.
func tidyToken(text []byte) int {
	const latin1NoBreakSpace = 0xA0
	r, size := utf8.DecodeRune(text)
	switch {
	case r == '#' || bytes.HasPrefix(text, []byte("//")):
		return blank(text[:lineLength(text)])
	case bytes.HasPrefix(text, []byte("--")):
		if length := longStringLength(text[2:]); length > 0 {
			return 2 + length
		}
		return lineLength(text)
	case r == '[':
		return max(longStringLength(text), 1)
	case r == '"' || r == '\'':
		length, _ := quotedLength(text, size, string(r))
		return length
	case strings.ContainsRune("“”„", r):
		return straighten(text, size, '"', `“”"`)
	case strings.ContainsRune("‘’‚", r):
		return straighten(text, size, '\'', "‘’'")
	case text[0] == latin1NoBreakSpace || r >= utf8.RuneSelf && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)):
		return blank(text[:size])
	}
	return size
}

func blank(text []byte) int { return copy(text, bytes.Repeat([]byte{' '}, len(text))) }

func lineLength(text []byte) int {
	if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
		return end
	}
	return len(text)
}

// longStringLength returns that of a string such as [[a]] or [=[a]=], or 0 if text starts with none.
func longStringLength(text []byte) int {
	inner, opens := bytes.CutPrefix(text, []byte("["))
	body := bytes.TrimLeft(inner, "=")
	if !opens || !bytes.HasPrefix(body, []byte("[")) {
		return 0
	}
	_, after, _ := bytes.Cut(body, []byte("]"+strings.Repeat("=", len(inner)-len(body))+"]"))
	return len(text) - len(after)
}

// quotedLength returns the length of a string whose content starts at from, and the size of its closing quote, if any.
func quotedLength(text []byte, from int, closers string) (length, closer int) {
	for at, escaped := from, false; at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		if at += size; !escaped && strings.ContainsRune(closers, r) {
			return at, size
		}
		escaped = r == '\\' && !escaped
	}
	return len(text), 0
}

// straighten puts straight quotes in the innermost bytes of curly ones.
func straighten(text []byte, opener int, quote byte, closers string) int {
	length, closer := quotedLength(text, opener, closers)
	blank(text[:opener])
	text[opener-1] = quote
	if closer > 0 {
		blank(text[length-closer : length])
		text[length-closer] = quote
	}
	return length
}

// hasStrayBackslash reports whether a string's content has a backslash that starts no escape, and that Lua would drop.
func hasStrayBackslash(typed string) bool {
	for _, after := range strings.Split(strings.ReplaceAll(typed, `\\`, ""), `\`)[1:] {
		if strings.IndexAny(after, "abfnrtv0123456789\"'\r\n") != 0 {
			return true
		}
	}
	return false
}

// withBackslashes returns a string's content with single backslashes as they were typed.
func withBackslashes(typed string) string {
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`).Replace(typed)
}
