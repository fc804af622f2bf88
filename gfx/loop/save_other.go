//go:build !js

package loop

import (
	"io"
	"os"
	"path/filepath"

	"github.com/panzer8/panzer8/gfx/atomicfile"
)

func write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(path, 0o644, func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	})
}
