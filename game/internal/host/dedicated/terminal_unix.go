//go:build unix

package dedicated

import "golang.org/x/sys/unix"

// inForeground reports whether this process may use a terminal, which one started with & may not.
func inForeground(terminal int) bool {
	owner, err := unix.IoctlGetInt(terminal, unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0) // cannot fail for the calling process
	return err != nil || owner == group
}
