package files

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxTextSize = 256 << 10

// Lines returns the lines of a text file without the space around them, whatever its byte order mark and line ends.
func Lines(r io.Reader) ([]string, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxTextSize+1))
	if len(text) > maxTextSize {
		return nil, fmt.Errorf("larger than %d KiB, the limit for text files", maxTextSize>>10)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines, err
}
