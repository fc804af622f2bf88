package definition

import (
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
)

func read(t *testing.T, text, picture string) *File {
	t.Helper()
	def, err := Read(files.In(fstest.MapFS{"a.def": {Data: []byte(text)}, picture: {}}, "a.def"))
	require.NoError(t, err, text)
	return def
}

func TestAFileAsPeopleTypeIt(t *testing.T) {
	const numbers = "-- mine\nFrames\u00A0= 2 # two\nfps = '12.5'\noffset = -3,\u00A04 -- left\nframe_size = \"2 × 3\"# small\npictures = "
	want := &File{Frames: 2, FPS: 12.5, Offset: Offset{-3, 4}, FrameSize: Size{2, 3}, Pictures: "it's #2.png"}
	for _, typed := range []string{"it's #2.png", `"it's #2.png"`, "it's #2.png\u00A0# was old.png", "“it's #2.png” -- new"} {
		assert.Equal(t, want, read(t, numbers+typed, want.Pictures), typed)
	}
}

func TestANameThatLooksLikeACommentIsKept(t *testing.T) {
	written := &File{Frames: 1, Pictures: "'a.png' #2_{n}.bmp"}
	assert.Equal(t, written, read(t, string(written.Encode()), written.FrameFile(0)))
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("frames = 36\nFPS=0.1 # slow\noffset = -3 4\npictures = 'a = b #{n}.bmp'\nframe_size = 2X3"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if def, err := decode(bytes.NewReader(file), func(string) bool { return false }); err == nil {
			again, err := decode(bytes.NewReader(def.Encode()), func(string) bool { return true })
			require.NoError(t, err)
			assert.Equal(t, def, again)
		}
	})
}
