//go:build !(js && webdata)

package builtin

import (
	"archive/zip"
	_ "embed"
	"io/fs"
	"strings"
)

//go:embed builtin.zip
var archive string

func open() (fs.FS, error) { return zip.NewReader(strings.NewReader(archive), int64(len(archive))) }
