package userdir

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gopkg.in/natefinch/lumberjack.v2"

	"github.com/panzer8/panzer8/gfx/atomicfile"
)

// disk is the operating system's Storage.
type disk struct {
	makesFolders bool // not for a path that the user typed, where a missing folder is more likely a slip
}

func (disk) Open(path string) (fs.File, error) { return os.Open(path) }
func (disk) Rename(from, to string) error      { return os.Rename(from, to) }
func (disk) Remove(path string) error          { return os.Remove(path) }

func (disk) Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (disk) List(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.Mode().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (d disk) Create(path string, perm fs.FileMode) (Draft, error) {
	if d.makesFolders {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return nil, err
		}
	}
	return atomicfile.Create(path, perm)
}

// OpenLog makes sure that the log can be written, since slog drops the errors of later writes.
func (d disk) OpenLog(path string) (io.WriteCloser, error) {
	const megabytes, olderFiles = 10, 5
	log := &diskLog{Logger: lumberjack.Logger{Filename: path, MaxSize: megabytes, MaxBackups: olderFiles}, file: File{d, path}}
	if log.begun = d.Exists(path); log.begun {
		_, err := log.Write(nil)
		return log, err
	}
	trial, err := d.Create(path, private)
	if err != nil {
		return nil, err
	}
	return log, trial.Close()
}

// diskLog is a rotated log. Its file is made together with the first line, so that a full disk leaves no empty one.
type diskLog struct {
	lumberjack.Logger
	file  File
	begun bool
}

func (l *diskLog) Write(line []byte) (int, error) {
	if l.begun {
		n, err := l.Logger.Write(line)
		if err != nil {
			l.dropIfEmpty()
		}
		return n, err
	}
	if err := l.file.WritePrivate(line); err != nil {
		return 0, err
	}
	l.begun = true
	return len(line), nil
}

// dropIfEmpty removes the file that a rotation has made for a line that did not fit.
func (l *diskLog) dropIfEmpty() {
	if info, err := os.Lstat(l.Filename); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		l.begun = errors.Join(l.Close(), l.file.Remove()) != nil
	}
}
