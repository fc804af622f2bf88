package keyfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Save replaces the file at path in one step, so that a crash or a full disk leaves the old one whole. It follows a
// symbolic link and keeps the permissions. A new file is private to the user, since it may hold passwords.
func Save(path string, text []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if old, missing := os.Stat(path); missing == nil {
		err = errors.Join(err, draft.Chmod(old.Mode().Perm()))
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
