package definition

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func FuzzDecode(f *testing.F) {
	f.Add([]byte("frames = 36\nFPS=0.1\noffset = -3 4\npictures = a = b #{n}.bmp\nframe_size = 2X3"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if def, err := Decode(bytes.NewReader(file)); err == nil {
			again, err := Decode(bytes.NewReader(def.Encode()))
			require.NoError(t, err)
			assert.Equal(t, def, again)
		}
	})
}
