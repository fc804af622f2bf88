package keyfile

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSize is the largest text file accepted, in bytes.
const maxSize = 256 << 10

// ReadText reads a whole text file of at most maxSize bytes, honouring and dropping a byte order mark.
// Every line ends in LF or CR LF: a lone CR, as on old Macs, becomes an LF.
func ReadText(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxSize {
		return nil, fmt.Errorf("larger than %d KiB, the limit for text files", maxSize>>10)
	}
	return []byte(strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(string(text))), nil
}

// Quote returns s as a string literal on one line, which both Parse and NetPanzer read back as s.
func Quote(s string) string {
	var literal strings.Builder
	literal.WriteByte('"')
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			literal.WriteByte('\\')
			literal.WriteByte(c)
		case c == '\n':
			literal.WriteString(`\n`)
		case c < ' ' || c == 0x7F:
			fmt.Fprintf(&literal, `\%03d`, c)
		default:
			literal.WriteByte(c)
		}
	}
	literal.WriteByte('"')
	return literal.String()
}

// lineStarts returns the offset of each line. As in Lua, a line ends in LF, CR, or a pair of them.
func lineStarts(text []byte) []int {
	isBreak := func(i int) bool { return i < len(text) && (text[i] == '\n' || text[i] == '\r') }
	starts := []int{0}
	for i := 0; i < len(text); i++ {
		if !isBreak(i) {
			continue
		}
		if isBreak(i+1) && text[i+1] != text[i] {
			i++
		}
		starts = append(starts, i+1)
	}
	return starts
}
