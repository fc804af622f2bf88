//go:build !(js && webdata)

package builtin

import (
	"archive/zip"
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
)

//go:embed builtin.zip
var archive string

//go:embed missions
var scripts embed.FS

func open() (fs.FS, error) {
	generated, err := filename.ReadZip(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	written, err := asZip(scripts)
	if err != nil {
		return nil, err
	}
	// A zip lists its folders at the first Open, so those that both have come out merged.
	generated.File = append(generated.File, written.File...)
	return generated, nil
}

func asZip(files fs.FS) (*zip.Reader, error) {
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		stored, err := w.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Store})
		if err == nil {
			_, err = stored.Write(text)
		}
		return err
	})
	if err = errors.Join(err, w.Close()); err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(content.Bytes()), int64(content.Len()))
}
