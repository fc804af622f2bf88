// Command p8asset converts and checks the assets of NetPanzer and panzer8, on the same packages that the game uses.
//
// It exits with 0 on success, 1 if a file is bad or cannot be written, and 2 for a wrong command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// settings are the flags that all commands share.
type settings struct {
	Palette string   `placeholder:"FILE" help:"Use this palette instead of the game's."`
	Data    []string `placeholder:"DIR_OR_ZIP" sep:"none" help:"Look here first for the game's data; builtin is panzer8's own set."`
	Force   bool     `short:"f" help:"Replace files that exist."`
}

type commandLine struct {
	settings
	Version kong.VersionFlag `help:"Print the version."`

	Info    infoCommand    `cmd:"" help:"Say what files hold."`
	Unpack  unpackCommand  `cmd:"" help:"Turn a PAK into pictures and a .def file."`
	Pack    packCommand    `cmd:"" help:"Make a PAK from a .def file, frames, a sheet, or an animation."`
	Convert convertCommand `cmd:"" help:"Convert a picture or a palette."`
	Colors  paletteCommand `cmd:"" name:"palette" help:"Make a palette for a set of pictures."`
	View    viewCommand    `cmd:"" help:"Show an asset in a window."`
	Table   tableCommand   `cmd:"" help:"Write a palette's lookup tables."`
	Tiles   tilesCommand   `cmd:"" help:"Turn a tileset into a sheet with its movement classes, and back."`
	Map     mapCommand     `cmd:"" help:"Generate or draw a map, or take it to Tiled and back."`
	Font    fontCommand    `cmd:"" help:"Turn a glyph sheet into a font file and back, or preview a font."`
	Check   checkCommand   `cmd:"" help:"Look for faults in a mod."`
	Mod     modCommand     `cmd:"" help:"Start a mod, or pack one to share."`
	Export  exportCommand  `cmd:"" help:"Copy files of the game's data, as a start for a mod."`
}

// usageError is a command line that parses but makes no sense.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure that the command has explained already.
var errReported = errors.New("failure reported")

// usualMemory is more than the largest picture needs. Near it, garbage is collected instead of doubling the heap.
const usualMemory = 400 << 20

func main() {
	debug.SetMemoryLimit(usualMemory)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	exitCode := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(exitCode)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (exitCode int) {
	var line commandLine
	answered := false // by --help or --version
	command, err := kong.Must(&line,
		kong.Name("p8asset"),
		kong.Description("Converts and checks the assets of NetPanzer and panzer8. "+
			"A command that converts also takes a folder or zip, and keeps its layout below the -o folder."),
		kong.Vars{"version": "p8asset " + version()},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true), // offsets are often negative
	).Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		return report(stderr, usageError{err})
	}
	return report(stderr, newSession(ctx, line.settings, stdout, stderr).runInterruptibly(func(s *session) error { return command.Run(s) }))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}

// report prints an error as one line, and returns the exit code for it.
func report(stderr io.Writer, err error) int {
	if usage, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(stderr, "p8asset: %s (see p8asset --help)\n", oneLine(usage.Error()))
		return exitUsage
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintf(stderr, "p8asset: %s\n", oneLine(err.Error()))
	}
	return exitFailure
}
