package gfx

import (
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/gfx/internal/raster"
)

// UseLoops makes s, and the views taken of it from now on, draw and expand with one set of loops: "portable", "avx2",
// "avx512" or "vbmi". It is for measuring: all give the same pixels, and a new surface has the last of them that
// this build can run on this processor. It refuses those that it cannot run.
func (s *Surface) UseLoops(name string) error {
	var available []string
	for path := range raster.Best() + 1 {
		if path.Name() == name {
			s.buffer.Path = path
			return nil
		}
		available = append(available, path.Name())
	}
	return fmt.Errorf("gfx: this build cannot run %q on this processor, only %s", name, strings.Join(available, ", "))
}
