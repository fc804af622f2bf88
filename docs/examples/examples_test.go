package examples_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// newModule returns a folder outside the checkout that is set up as the tutorial says, and a way to run go in it, offline.
func newModule(t *testing.T) (dir string, run func(args ...string) string) {
	t.Helper()
	checkout, err := filepath.Abs("../..")
	require.NoError(t, err)
	dir = t.TempDir()
	run = func(args ...string) string {
		command := exec.Command("go", args...)
		command.Dir, command.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=mod -buildvcs=false")
		output, err := command.CombinedOutput()
		require.NoError(t, err, "go %v: %s", args, output)
		return string(output)
	}
	run("mod", "init", "mygame")
	run("mod", "edit", "-require", "github.com/panzer8/panzer8@v0.0.0", "-replace", "github.com/panzer8/panzer8="+checkout)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go.sum"), read(t, "../../go.sum"), 0o644))
	return dir, run
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

func TestEachGameBuildsAndPlaysInAModuleOfItsOwn(t *testing.T) {
	for game, play := range map[string]string{"tide": "TestAGamepadCollectsPearls", "skimmer": "TestASteadyDriverWinsTheFirstRace"} {
		t.Run(game, func(t *testing.T) {
			assert.Less(t, bytes.Count(read(t, game+"/main.go"), []byte("\n")), 300, "lines")
			dir, run := newModule(t)
			require.NoError(t, os.CopyFS(dir, os.DirFS(game)))
			run("build")
			assert.Contains(t, run("test", "-v", "-run", play), "--- PASS: "+play)
		})
	}
}

func TestTheTutorialsCodeIsAProgramOrComesFromTide(t *testing.T) {
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	tide := words(string(read(t, "tide/main.go")) + string(read(t, "tide/main_test.go")))
	blocks := regexp.MustCompile("(?s)```go\r?\n(.*?)```").FindAllSubmatch(read(t, "../engine.md"), -1)
	require.Greater(t, len(blocks), 1)

	dir, run := newModule(t)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "main.go"), blocks[0][1], 0o644))
	run("vet")
	for _, block := range blocks[1:] {
		for passage := range strings.SplitSeq(string(block[1]), "// ...") {
			assert.Contains(t, tide, words(passage))
		}
	}
}
