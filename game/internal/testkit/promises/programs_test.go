package promises

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

const root = "../../../.."

// programs is the folder into which TestMain builds panzer8, p8asset and p8bench.
var programs string

func TestMain(m *testing.M) {
	if err := withPrograms(func() { m.Run() }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func withPrograms(use func()) (err error) {
	if programs, err = os.MkdirTemp("", "promises"); err != nil {
		return err
	}
	defer os.RemoveAll(programs)
	build := exec.Command("go", "build", "-buildvcs=false", "-o", programs, "./game/cmd/panzer8", "./tools/p8asset", "./tools/p8bench")
	build.Dir, build.Stderr = root, os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	use()
	return nil
}

// run returns what a program prints, for a user who has no files yet.
func run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	output, complaint, err := try(t, program, args...)
	require.NoError(t, err, "%s %q: %s", program, args, complaint)
	return output
}

func try(t *testing.T, program string, args ...string) (output []byte, complaint string, err error) {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), filepath.Join(programs, program), args...)
	home := t.TempDir()
	command.Env, command.Stderr = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home), &stderr
	output, err = command.Output()
	return output, stderr.String(), err
}

// releases returns the folder of each release in testdata/released.
func releases(t *testing.T) (dirs []string) {
	t.Helper()
	lists, err := filepath.Glob(filepath.Join(root, "testdata/released/*/interface.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, lists)
	for _, list := range lists {
		dirs = append(dirs, filepath.Dir(list))
	}
	return dirs
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(content)
}
