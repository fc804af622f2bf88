package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// openFiles is the only way by which a program without privileges can give a nameless file a name.
const openFiles = "/proc/self/fd"

// openNameless makes a file that vanishes with the process. Not every file system can.
func openNameless(dir string, perm fs.FileMode) (file *os.File, ok bool) {
	if _, err := os.Stat(openFiles); err != nil {
		return nil, false
	}
	file, err := os.OpenFile(dir, os.O_WRONLY|unix.O_TMPFILE, perm)
	return file, err == nil
}

// publish names the draft. A link cannot replace a file, so that takes a hidden name for the moment before the rename.
func (d *Draft) publish() error {
	if d.nameless {
		if err := d.link(d.path); !errors.Is(err, fs.ErrExist) {
			return err
		}
		if err := d.link(d.hidden); err != nil {
			return err
		}
	}
	return os.Rename(d.hidden, d.path)
}

func (d *Draft) link(name string) error {
	return unix.Linkat(unix.AT_FDCWD, fmt.Sprintf("%s/%d", openFiles, d.file.Fd()), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}
