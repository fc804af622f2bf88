// P8web builds a program on the engine for a browser, and writes a folder that any web server can hand out.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/gfx/atomicfile"
)

//go:embed page
var page embed.FS

const programPattern = "program-*.bin"

type command struct {
	Package string `arg:"" help:"The program, as go build takes it, such as ./mygame."`
	Folder  string `arg:"" help:"Where to write. Other files in it stay."`

	Title string `placeholder:"TEXT" help:"The page's heading. The default is the name of the program's folder."`
	Page  string `type:"existingdir" placeholder:"DIR" help:"Files to add to the page, or to take the place of its own, such as page.css."`
	Tags  string `placeholder:"LIST" help:"Build tags, separated by commas."`
}

func main() {
	var c command
	parsed := kong.Parse(&c, kong.Name("p8web"), kong.Description("Publish a program on the panzer8 engine as a web page."))
	parsed.FatalIfErrorf(c.run())
}

// run writes nothing unless the program compiles.
func (c *command) run() error {
	code, err := c.compile()
	if err != nil {
		return err
	}
	files, err := c.pageFiles()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	stream := gzip.NewWriter(&packed)
	_, _ = stream.Write(code) // a buffer takes all
	_ = stream.Close()
	hash := sha256.Sum256(code)
	program := strings.Replace(programPattern, "*", fmt.Sprintf("%x", hash[:10]), 1)
	files[program] = packed.Bytes()
	if files["program.json"], err = json.Marshal(map[string]any{"name": program, "size": packed.Len()}); err != nil {
		return err
	}
	return c.write(files)
}

func (c *command) compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "p8web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "program.wasm")
	build := exec.Command("go", "build", "-tags", c.Tags, "-trimpath", "-ldflags", "-s -w", "-o", output, c.Package)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("%s was not built for a browser: %w", c.Package, err)
	}
	code, err := os.ReadFile(output)
	if err == nil && !bytes.HasPrefix(code, []byte("\x00asm")) {
		err = fmt.Errorf("%s is not a program: name its main package", c.Package)
	}
	return code, err
}

// pageFiles returns all but the program, by their paths in the folder.
func (c *command) pageFiles() (map[string][]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	// Go's own side of the page must come from the release that compiled the program.
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	own, _ := fs.Sub(page, "page")
	if err := errors.Join(err, gather(files, own)); err != nil {
		return nil, err
	}
	source, _ := filepath.Abs(c.Package) // for "."
	var index bytes.Buffer
	err = template.Must(template.ParseFS(own, "index.html")).Execute(&index, cmp.Or(c.Title, filepath.Base(source)))
	if files["index.html"] = index.Bytes(); err == nil && c.Page != "" {
		err = gather(files, os.DirFS(c.Page))
	}
	return files, err
}

func gather(files map[string][]byte, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(from, name)
		}
		return err
	})
}

// write also removes the program of an earlier run.
func (c *command) write(files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(c.Folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := atomicfile.Write(path, 0o644, func(out io.Writer) error {
			_, err := out.Write(content)
			return err
		}); err != nil {
			return err
		}
	}
	programs, err := fs.Glob(os.DirFS(c.Folder), programPattern)
	for _, name := range programs {
		if files[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(c.Folder, name)))
		}
	}
	return err
}
