package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
	"github.com/panzer8/panzer8/tools/p8asset/internal/files"
	"github.com/panzer8/panzer8/tools/p8asset/internal/picture"
)

// netPanzerData returns the folder of NetPanzer's data, and gives the test an empty home.
func netPanzerData(tb testing.TB) string {
	tb.Helper()
	dir, err := data.FindNetPanzer()
	if err != nil {
		tb.Skip(err)
	}
	tb.Setenv("HOME", tb.TempDir())
	tb.Setenv("XDG_CONFIG_HOME", "")
	return dir
}

// installed returns the path of the first of some programs that is there, or skips the test.
func installed(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skipf("%s is not installed", names[0])
	return ""
}

// p8asset runs a command that must succeed, and returns what it printed.
func p8asset(tb testing.TB, args ...string) string {
	tb.Helper()
	var messages strings.Builder
	require.Zero(tb, run(tb.Context(), args, &messages, &messages), messages.String())
	return messages.String()
}

func runTool(tb testing.TB, program string, args ...string) {
	tb.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	require.NoError(tb, err, string(output))
}

func decodeFile[T any](tb testing.TB, decode func(io.Reader) (T, error), path ...string) T {
	tb.Helper()
	value, err := files.Decode(files.OnDisk(filepath.Join(path...)), decode)
	require.NoError(tb, err)
	return value
}

func listFiles(tb testing.TB, dir, extension string) []files.Source {
	tb.Helper()
	listing, err := files.List(dir, extension)
	require.NoError(tb, err)
	return listing.Sources
}

func TestEverySpriteOfNetPanzerComesBack(t *testing.T) {
	original, frames, packed := netPanzerData(t), t.TempDir(), t.TempDir()
	p8asset(t, "unpack", original, "-o", frames)
	p8asset(t, "pack", frames, "-o", packed)
	sprites, identical := listFiles(t, packed, ".pak"), 0
	for _, sprite := range sprites {
		name := filepath.Join(sprite.Folder, sprite.Name())
		if bytes.Equal(decodeFile(t, io.ReadAll, original, name), decodeFile(t, io.ReadAll, packed, name)) {
			identical++
		} else { // only the padding differs
			assert.Equal(t, decodeFile(t, pak.Decode, original, name).Unpack(), decodeFile(t, pak.Decode, packed, name).Unpack(), name)
		}
	}
	assert.Len(t, sprites, 123)
	assert.Equal(t, 118, identical)
}

func TestEveryMapOfNetPanzerComesBack(t *testing.T) {
	dir, work, back := netPanzerData(t), t.TempDir(), t.TempDir()
	original := filepath.Join(dir, "maps")
	p8asset(t, "map", "export", original, "-o", work)
	p8asset(t, "map", "import", work, "-o", back)
	p8asset(t, "tiles", "import", work, "-o", back)

	content := func(dir, name string) terrain.Level {
		m := decodeFile(t, terrain.DecodeMap, dir, name+".npm")
		m.Thumbnail = nil // painted afresh
		return terrain.Level{
			Map:      m,
			Outposts: decodeFile(t, terrain.DecodeOutposts, dir, name+".opt"),
			Spawns:   decodeFile(t, terrain.DecodeSpawns, dir, name+".spn"),
		}
	}
	maps := listFiles(t, back, ".npm")
	assert.Len(t, maps, 27)
	for _, m := range maps {
		assert.True(t, assert.ObjectsAreEqual(content(original, m.Stem()), content(back, m.Stem())), m.Stem())
	}
	const headerSize = 840 // which holds leftover memory
	before, after := decodeFile(t, io.ReadAll, dir, "wads/summer12mb.tls"), decodeFile(t, io.ReadAll, back, "summer12mb.tls")
	assert.True(t, bytes.Equal(before[headerSize:], after[headerSize:]), "the tileset")
}

func TestAnOutpostOnNetPanzersTilesGetsItsCompound(t *testing.T) {
	dir := netPanzerData(t)
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.tmx", []byte(`<map orientation="orthogonal" width="40" height="30" tilewidth="32" tileheight="32">
		<tileset firstgid="1" source="summer12mb.tsx"/><layer><data encoding="csv">8105`+strings.Repeat(",0", 40*30-1)+`</data></layer>
		<objectgroup><object type="outpost" x="640" y="320"/><object type="spawn"/></objectgroup></map>`), 0o666))
	assert.Empty(t, p8asset(t, "--data", dir, "map", "import", "a.tmx", "--fill", "-o", "A.npm"))
	m := decodeFile(t, terrain.DecodeMap, "A.npm")
	const first, width, height = 9541, 32, 18
	for i := range width * height {
		require.Equal(t, terrain.TileNumber(first+i), m.At(terrain.Tile{X: 2 + i%width, Y: 4 + i/width}))
	}
}

func TestNetPanzersDataEarnsOnlyTheWarningThatItDeserves(t *testing.T) {
	assert.Regexp(t, `\Aunits/profiles/Scout.upf: warning: names no sprites.*\nfiles: \d+, errors: 0, warnings: 1\n\z`,
		p8asset(t, "check", netPanzerData(t)))
}

func TestImageMagicksFlavoursPackAlike(t *testing.T) {
	turret, convert := filepath.Join(netPanzerData(t), "units/pics/pak/TitaTNSD.pak"), installed(t, "magick", "convert-im6")
	t.Chdir(t.TempDir())
	p8asset(t, "convert", turret, "-o", "sheet.bmp")
	for _, options := range []string{
		"v5.bmp", "-compress RLE BMP3:rle.bmp", "BMP2:os2.bmp", "-type TrueColor BMP3:24.BMP",
		"-transparent black -type TrueColorAlpha 32.bmp",
		"short.png", "-transparent black PNG32:alpha.png", "PNG48:deep.png", "plain.gif",
	} {
		runTool(t, convert, strings.Fields("sheet.bmp "+options)...)
		saved := options[strings.LastIndexAny(options, " :")+1:]
		p8asset(t, "pack", saved, "--frame-size=127x127", "--force", "-o", "back.pak")
		assert.True(t, bytes.Equal(decodeFile(t, io.ReadAll, turret), decodeFile(t, io.ReadAll, "back.pak")), options)
	}
}

func TestTiledDrawsAnExportAsWeDo(t *testing.T) {
	dir, rasterizer := netPanzerData(t), installed(t, "tmxrasterizer")
	t.Setenv("QT_QPA_PLATFORM", "offscreen")
	t.Chdir(t.TempDir())
	m := &terrain.Map{TilesetFile: "summer12mb.tls", Width: 20, Height: 10}
	for i := range m.Width * m.Height {
		m.Tiles = append(m.Tiles, terrain.TileNumber(i*60))
	}
	require.NoError(t, new(files.Writer).Write(t.Context(),
		files.Encoding("Mix.npm", terrain.EncodeMap, m),
		files.Encoding("Mix.opt", terrain.EncodeOutposts, []terrain.Outpost{{Name: "Base"}}),
		files.Encoding("Mix.spn", terrain.EncodeSpawns, []terrain.Tile{{X: 5, Y: 5}})))
	p8asset(t, "--data", dir, "map", "export", "Mix.npm", "-o", "Mix.tmx")
	p8asset(t, "--data", dir, "map", "render", "Mix.npm", "-o", "ours.png")
	runTool(t, rasterizer, "Mix.tmx", "tiled.png")

	ours, theirs := readStill(t, "ours.png"), readStill(t, "tiled.png")
	require.Equal(t, ours.Bounds(), theirs.Bounds())
	for y := range ours.Bounds().Dy() {
		for x := range ours.Bounds().Dx() {
			if palette.ToRGB(ours.At(x, y)) != palette.ToRGB(theirs.At(x, y)) {
				require.Failf(t, "the pictures differ", "at %d, %d", x, y)
			}
		}
	}
}

func readStill(t *testing.T, path string) image.Image {
	t.Helper()
	a, err := picture.Read(files.OnDisk(path), nil)
	require.NoError(t, err)
	return a.Frames[0]
}

func TestNetPanzerLoadsOurTankAndMap(t *testing.T) {
	dir, netpanzer := netPanzerData(t), installed(t, "netpanzer", "/usr/games/netpanzer")
	t.Chdir(os.Getenv("HOME"))
	p8asset(t, "unpack", filepath.Join(dir, "units/pics/pak/TitaHNSD.pak"), "-o", ".")
	p8asset(t, "pack", "TitaHNSD_0.bmp", "--rotate=36", "--shadow", "-o", ".netpanzer/units/pics/pak/RhinHNSD.pak")
	p8asset(t, "map", "export", filepath.Join(dir, "maps/Duell.npm"), "-o", "Ours.tmx")
	p8asset(t, "map", "import", "Ours.tmx", "-o", ".netpanzer/maps/Ours.npm")
	titan := decodeFile(t, io.ReadAll, dir, "units/profiles/Titan.upf")
	require.NoError(t, new(files.Writer).Write(t.Context(),
		files.Holding(".netpanzer/units/profiles/Rhino.upf", bytes.ReplaceAll(titan, []byte("TitaH"), []byte("RhinH"))),
		files.Holding(".netpanzer/units/profiles/Ghost.upf", bytes.ReplaceAll(titan, []byte("TitaH"), []byte("GoneH"))),
		files.Holding(".netpanzer/config/server.cfg", []byte(`server.public = false server.bindaddress = "127.0.0.1"
			game.mapcycle = "Ours" game.unit_profiles = "Rhino, Ghost"`))))

	log := runUntilGameStarts(t, netpanzer)
	assert.Contains(t, log, "Ours")
	assert.Contains(t, log, "GoneH", "NetPanzer names a sprite that it cannot load")
	assert.NotContains(t, log, "RhinH")
}

// runUntilGameStarts returns what NetPanzer's dedicated server prints while it loads.
func runUntilGameStarts(t *testing.T, netpanzer string) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	port := listener.Addr().(*net.TCPAddr).Port
	server := exec.CommandContext(ctx, netpanzer, "--dedicated", "--master_server=none", fmt.Sprint("--port=", port))
	_, err = server.StdinPipe() // its console stays open
	require.NoError(t, err)
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	server.Stderr = server.Stdout
	require.NoError(t, server.Start())
	defer func() { stop(); _ = server.Wait() }()

	var log strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if log.WriteString(lines.Text() + "\n"); strings.Contains(lines.Text(), "game started") {
			return log.String()
		}
	}
	require.Fail(t, "the server did not start a game", log.String())
	return ""
}

// BenchmarkUnpackAll turns NetPanzer's 123 PAKs into frames, and then has one ImageMagick process merely resave those frames.
func BenchmarkUnpackAll(b *testing.B) {
	dir, mogrify := netPanzerData(b), installed(b, "mogrify")
	var ours, theirs time.Duration
	for b.Loop() {
		out, start := b.TempDir(), time.Now()
		p8asset(b, "unpack", dir, "-o", out)
		ours += time.Since(start)

		var frames []string
		for _, frame := range listFiles(b, out, ".bmp") {
			frames = append(frames, frame.String())
		}
		start = time.Now()
		runTool(b, mogrify, frames...)
		theirs += time.Since(start)
	}
	b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(theirs)/float64(ours), "x-ImageMagick")
}

// BenchmarkRenderLargestMap draws 655 megapixels. All that it ever allocates is an upper bound of its memory.
func BenchmarkRenderLargestMap(b *testing.B) {
	largest, out := filepath.Join(netPanzerData(b), "maps/Open War.npm"), filepath.Join(b.TempDir(), "map.png")
	b.ReportAllocs()
	for b.Loop() {
		p8asset(b, "map", "render", largest, "--force", "-o", out)
	}
}
