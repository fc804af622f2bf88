package files

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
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

// Writer writes the outputs of one run. It is safe for use by several goroutines.
type Writer struct {
	Force   bool // replace files that were there before the run
	claimed sync.Map
	busy    sync.RWMutex // shared by the writes in progress
}

// Wait returns when no write is in progress. Once their context has ended, the program may then exit without leaving a draft.
func (w *Writer) Wait() {
	w.busy.Lock()
	defer w.busy.Unlock()
}

// Write writes all outputs or none. Each goes to a hidden file first, and they get their names only when all are complete.
func (w *Writer) Write(ctx context.Context, outputs ...Output) (err error) {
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
	var drafts []string
	defer func() {
		if err != nil {
			for _, draft := range drafts {
				_ = os.Remove(draft) // the first error is the one to report
			}
		}
	}()
	buffer := bufio.NewWriterSize(nil, 64<<10)
	draftFolders := make(map[string]string) // for each folder of the outputs
	for _, output := range outputs {
		dir := filepath.Dir(output.Path)
		if draftFolders[dir] == "" {
			draftFolders[dir] = nearestFolder(dir)
		}
		draft := filepath.Join(draftFolders[dir], ".p8asset-"+rand.Text())
		drafts = append(drafts, draft)
		if err := writeDraft(ctx, draft, output, buffer); err != nil {
			return Blame(output.Path, cause(err))
		}
	}
	for dir := range draftFolders {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return Blame(dir, cause(err))
		}
	}
	for i, output := range outputs {
		if err := os.Rename(drafts[i], output.Path); err != nil {
			return Blame(output.Path, err)
		}
	}
	return nil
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

// nearestFolder returns dir or its nearest parent that exists, so that a failure leaves no new folder behind.
func nearestFolder(dir string) string {
	if _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir) {
		return nearestFolder(filepath.Dir(dir))
	}
	return dir
}

func writeDraft(ctx context.Context, draft string, output Output, buffer *bufio.Writer) error {
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffer.Reset(interruptible{ctx, file})
	if err = output.Write(buffer); err == nil {
		err = buffer.Flush()
	}
	return errors.Join(err, file.Close())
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
