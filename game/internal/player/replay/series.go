package replay

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Series names the recordings of one run: match.p8r for the first, then match-2.p8r and so on. A nil one names none.
type Series struct {
	path  string
	count int
}

// NewSeries returns the series that starts with a path, or nil for an empty one.
func NewSeries(path string) *Series {
	if path == "" {
		return nil
	}
	return &Series{path: path}
}

func (s *Series) next() userdir.File {
	if s == nil {
		return userdir.File{}
	}
	s.count++
	return userdir.Named(numbered(s.path, s.count))
}

func numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	extension := filepath.Ext(path)
	return fmt.Sprint(strings.TrimSuffix(path, extension), "-", n, extension)
}
