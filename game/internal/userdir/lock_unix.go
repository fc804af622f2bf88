//go:build unix

package userdir

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// lockOnDisk locks the file's folder, since writing replaces the file itself.
func lockOnDisk(path string) (unlock func(), err error) {
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	_ = unix.Flock(int(folder.Fd()), unix.LOCK_EX) // a file system without locks must still be written to
	return func() { folder.Close() }, nil
}
