package files

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/panzer8/panzer8/gfx/atomicfile"
)

// Output is a file that is yet to be written.
type Output struct {
	Path  string
	Write func(io.Writer) error
}

// Holding returns an Output of fixed content.
func Holding(path string, content []byte) Output {
	return Output{path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}}
}

// Encoding returns an Output that is written by an encoder.
func Encoding[T any](path string, encode func(io.Writer, T) error, value T) Output {
	return Output{path, func(w io.Writer) error { return encode(w, value) }}
}

// Writer writes the outputs of one run. It is safe for use by several goroutines. Always Close it.
type Writer struct {
	Force      bool // replace files that were there before the run
	claimed    sync.Map
	newFolders sync.Map
	busy       sync.RWMutex // shared by the writes in progress
}

// Close waits for the writes in progress, and removes the folders that were made for those that failed.
func (w *Writer) Close() {
	w.busy.Lock()
	defer w.busy.Unlock()
	var folders []string
	for dir := range w.newFolders.Range {
		folders = append(folders, dir.(string))
	}
	slices.SortFunc(folders, func(a, b string) int { return len(b) - len(a) }) // each before its parent
	for _, dir := range folders {
		_ = os.Remove(dir) // one that holds files stays
	}
}

// Write writes all outputs or none: they get their names only when all are complete.
func (w *Writer) Write(ctx context.Context, outputs ...Output) error {
	w.busy.RLock()
	defer w.busy.RUnlock()
	if err := context.Cause(ctx); err != nil {
		return err
	}
	for _, output := range outputs {
		if err := w.claim(output.Path); err != nil {
			return Blame(output.Path, err)
		}
	}
	var drafts []*atomicfile.Draft
	defer func() {
		for _, draft := range drafts {
			_ = draft.Close() // it is on the disk already, or unwanted
		}
	}()
	buffer := bufio.NewWriterSize(nil, 64<<10)
	for _, output := range outputs {
		draft, err := w.create(output.Path)
		if err == nil {
			drafts = append(drafts, draft)
			buffer.Reset(interruptible{ctx, draft})
			err = cmp.Or(output.Write(buffer), buffer.Flush())
		}
		if err != nil {
			return Blame(output.Path, cause(err))
		}
	}
	return commit(drafts, outputs)
}

// commit commits several drafts at a time, since each waits for the disk, which can serve them together.
func commit(drafts []*atomicfile.Draft, outputs []Output) error {
	const together = 32
	failures := make([]error, len(drafts))
	var workers sync.WaitGroup
	for first := range min(together, len(drafts)) {
		workers.Go(func() {
			for i := first; i < len(drafts); i += together {
				failures[i] = Blame(outputs[i].Path, cause(drafts[i].Commit()))
			}
		})
	}
	workers.Wait()
	return cmp.Or(failures...)
}

func (w *Writer) create(path string) (*atomicfile.Draft, error) {
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, os.ErrNotExist) {
			break
		}
		w.newFolders.Store(dir, true)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return atomicfile.Create(path, 0o666)
}

func (w *Writer) claim(path string) error {
	if _, taken := w.claimed.LoadOrStore(filepath.Clean(path), true); taken {
		return errors.New("two inputs would both be written here")
	}
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return cause(err)
	case !info.Mode().IsRegular():
		return errors.New("exists, and is not a plain file")
	case !w.Force:
		return errors.New("exists already; --force replaces it")
	}
	return nil
}

// interruptible lets Ctrl+C end a long write by the ordinary way out, which removes the draft.
type interruptible struct {
	ctx context.Context
	io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if err := context.Cause(i.ctx); err != nil {
		return 0, err
	}
	return i.Writer.Write(p)
}
