package atomicfile

import (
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

func (d *Draft) publish() error {
	if d.nameless {
		source := fmt.Sprintf("%s/%d", openFiles, d.file.Fd())
		if err := unix.Linkat(unix.AT_FDCWD, source, unix.AT_FDCWD, d.hidden, unix.AT_SYMLINK_FOLLOW); err != nil {
			return err
		}
	}
	return os.Rename(d.hidden, d.path)
}
