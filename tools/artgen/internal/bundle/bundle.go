// Package bundle collects the files of a data set, encoded in NetPanzer's formats.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/wav"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/bmp"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// Bundle is a data set in the making. It keeps the errors of all additions until Files is called.
type Bundle struct {
	Palette *paint.Palette // the game palette
	files   map[string][]byte
	err     error
}

// New returns an empty bundle.
func New() *Bundle { return &Bundle{Palette: paint.GamePalette(), files: map[string][]byte{}} }

// Add stores what encode writes.
func (b *Bundle) Add(path string, encode func(io.Writer) error) {
	var content bytes.Buffer
	if err := encode(&content); err != nil {
		b.err = errors.Join(b.err, fmt.Errorf("%s: %w", path, err))
	}
	b.files[path] = content.Bytes()
}

// AddSprite stores frames of one size as a PAK.
func (b *Bundle) AddSprite(path string, frames ...*image.Paletted) {
	animation := gfx.NewAnimation(frames[0].Rect.Dx(), frames[0].Rect.Dy(), len(frames))
	for i, frame := range frames {
		animation.Frame(i).Blit(gfx.FromPaletted(frame), image.Point{})
	}
	b.Add(path, pak.Pack(animation).Encode)
}

// AddAnimation stores as a PAK the frames that draw makes, given how far along each is, from 0 up to 1.
func (b *Bundle) AddAnimation(path string, count int, draw func(progress float64) *image.Paletted) {
	frames := make([]*image.Paletted, count)
	for i := range frames {
		frames[i] = draw(float64(i) / float64(count))
	}
	b.AddSprite(path, frames...)
}

// AddPicture stores a BMP.
func (b *Bundle) AddPicture(path string, picture *image.Paletted) {
	b.Add(path, func(w io.Writer) error { return bmp.Encode(w, picture) })
}

// AddSound stores a WAV.
func (b *Bundle) AddSound(path string, sound *wav.Sound) {
	b.Add(path, func(w io.Writer) error { return wav.Encode(w, sound) })
}

// AddLevel stores a map's three files. The path has no extension.
func (b *Bundle) AddLevel(path string, level *terrain.Level) {
	b.Add(path+".npm", func(w io.Writer) error { return terrain.EncodeMap(w, level.Map) })
	b.Add(path+".opt", func(w io.Writer) error { return terrain.EncodeOutposts(w, level.Outposts) })
	b.Add(path+".spn", func(w io.Writer) error { return terrain.EncodeSpawns(w, level.Spawns) })
}

// Files returns the content of each path, or all that went wrong.
func (b *Bundle) Files() (map[string][]byte, error) { return b.files, b.err }

// Zip returns files as an archive that depends on nothing but their paths and contents.
func Zip(files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	archive.RegisterCompressor(zstd.ZipMethodWinZip, zstd.ZipCompressor(zstd.WithEncoderLevel(zstd.SpeedBestCompression)))
	stamp := time.Date(1998, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: stamp}
		if strings.HasSuffix(path, ".tls") { // tiles repeat each other farther apart than Deflate looks back
			header.Method = zstd.ZipMethodWinZip
		}
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[path]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
