//go:build !linux

package atomicfile

import (
	"io/fs"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

func openNameless(string, fs.FileMode) (file *os.File, ok bool) { return nil, false }

// publish opens the file anew, since Windows does not rename one that is open. Nor does it replace one, so the
// renaming is tried for a while: a virus scanner, or another program that reads the file, soon lets go.
func (d *Draft) publish() error {
	if err := d.file.Close(); err != nil {
		return err
	}
	if err := robustio.Rename(d.hidden, d.path); err != nil {
		return err
	}
	file, err := os.OpenFile(d.path, os.O_WRONLY|os.O_APPEND, 0)
	if err == nil {
		d.file = file
	}
	return err
}
