//go:build !unix

package userdir

import "github.com/rogpeppe/go-internal/lockedfile"

// lockOnDisk locks a file beside the file, since writing replaces the file itself.
func lockOnDisk(path string) (unlock func(), err error) {
	return lockedfile.MutexAt(path + ".lock").Lock()
}
