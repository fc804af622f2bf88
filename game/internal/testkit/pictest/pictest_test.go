package pictest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

type recorder struct {
	testing.TB
	failure string
}

func (r *recorder) Errorf(format string, args ...any) { r.failure = fmt.Sprintf(format, args...) }

func TestADifferenceIsLocatedAndLeftAsAPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	colors, picture := &palette.Palette{1: {R: 1}}, gfx.NewSurface(8, 8)
	t.Setenv(updateVariable, "1")
	Match(t, "blank", picture, colors)
	t.Setenv(updateVariable, "")
	Match(t, "blank", picture, colors)

	picture.Set(2, 3, 1)
	picture.Set(5, 4, 1)
	failing := &recorder{TB: t}
	Match(failing, "blank", picture, colors)
	assert.Contains(t, failing.failure, "2 pixels differ, within (2,3)-(6,5)")
	assert.FileExists(t, filepath.Join(os.TempDir(), "panzer8-pictures", t.Name()+"-blank-got.png"))
}
