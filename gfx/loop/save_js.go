package loop

import (
	"path/filepath"

	"github.com/panzer8/panzer8/gfx/internal/dom"
)

func write(path string, content []byte) error {
	dom.Download(filepath.Base(path), content)
	return nil
}
