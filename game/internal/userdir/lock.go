package userdir

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Lock keeps other programs that lock the file from changing it between a read and a write. It waits two seconds at most.
func (f File) Lock() (unlock func(), err error) {
	const patience = 2 * time.Second
	d, onDisk := f.storage.(disk)
	if !onDisk {
		return func() {}, nil
	}
	if d.makesFolders {
		if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
			return nil, err
		}
	}
	type outcome struct {
		unlock func()
		err    error
	}
	locked, abandoned := make(chan outcome), make(chan struct{})
	go func() {
		unlock, err := lockOnDisk(f.path)
		select {
		case locked <- outcome{unlock, err}:
		case <-abandoned:
			if err == nil {
				unlock()
			}
		}
	}()
	select {
	case o := <-locked:
		return o.unlock, o.err
	case <-time.After(patience):
		close(abandoned)
		return nil, fmt.Errorf("%s: another program keeps it locked", f)
	}
}
