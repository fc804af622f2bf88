package main

import (
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

func outputOf(b *testing.B, program string, args ...string) string {
	output, err := exec.Command(program, args...).Output()
	require.NoError(b, err)
	return strings.TrimSpace(string(output))
}

// colorError returns the root of the mean squared difference in a channel.
func colorError(b *testing.B, original, reduced string) float64 {
	want, err := picture.Read(files.OnDisk(original), nil)
	require.NoError(b, err)
	got, err := picture.Read(files.OnDisk(reduced), nil)
	require.NoError(b, err)
	size, sum := want.Size(), 0.0
	for i := range size.X * size.Y {
		p, q := palette.ToRGB(want.Frames[0].At(i%size.X, i/size.X)), palette.ToRGB(got.Frames[0].At(i%size.X, i/size.X))
		for _, gap := range []int{int(p.R) - int(q.R), int(p.G) - int(q.G), int(p.B) - int(q.B)} {
			sum += float64(gap * gap)
		}
	}
	return math.Sqrt(sum / float64(3*size.X*size.Y))
}

// BenchmarkPaletteMake compares the colour error of `palette make` and `convert` with ImageMagick's, on pictures that come
// with ImageMagick and with Go, and on two that are computed. Neither side dithers.
func BenchmarkPaletteMake(b *testing.B) {
	if _, err := exec.LookPath("convert"); err != nil {
		b.Skip("ImageMagick is not installed")
	}
	samples := outputOf(b, "go", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/image") + "/testdata/"
	for name, source := range map[string][]string{
		"rose":         {"rose:"},
		"drawing":      {"wizard:", "-resize", "70%"},
		"logo":         {"logo:", "-resize", "80%"},
		"stone":        {"granite:", "(", "-size", "128x128", "gradient:tan-teal", ")", "-compose", "multiply", "-composite"},
		"yellow-rose":  {samples + "yellow_rose.png"},
		"flowers":      {samples + "blue-purple-pink-large.png"},
		"penguin":      {samples + "tux.png"},
		"video":        {outputOf(b, "go", "env", "GOROOT") + "/src/image/testdata/video-001.png"},
		"plasma":       {"-seed", "8", "-size", "512x512", "plasma:fractal"},
		"colour-chart": {"hald:8"},
	} {
		b.Run(name, func(b *testing.B) {
			at := filepath.Join(b.TempDir(), name)
			original, theirs, colors, ours := at+".png", at+"-magick.png", at+".act", at+"-ours.png"
			outputOf(b, "convert", append(source, "-background", "white", "-alpha", "remove", "-depth", "8", "png24:"+original)...)
			outputOf(b, "convert", original, "+dither", "-colors", "256", "-depth", "8", "png24:"+theirs)
			for b.Loop() {
				require.Zero(b, run(b.Context(), []string{"palette", "make", original, "-fo", colors}, io.Discard, b.Output()))
			}
			require.Zero(b, run(b.Context(), []string{"--palette", colors, "convert", original, "-o", ours}, io.Discard, io.Discard))
			ourError, theirError := colorError(b, original, ours), colorError(b, original, theirs)
			b.ReportMetric(ourError, "error")
			b.ReportMetric(theirError, "magick-error")
			b.ReportMetric(ourError/theirError, "ratio")
			assert.LessOrEqual(b, ourError, theirError)
		})
	}
}
