//go:build !(js && webdata)

package builtin

import (
	_ "embed"
	"io/fs"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
)

//go:embed builtin.zip
var archive string

func open() (fs.FS, error) { return filename.ReadZip(strings.NewReader(archive), int64(len(archive))) }
