package browser

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

const root = "../../../.."

var (
	built    = flag.Bool("built", false, "take bin/panzer8 and bin/web as they are")
	pictures = flag.String("pictures", "", "keep screenshots in this `folder`")
)

// TestMain makes bin/panzer8, and bin/web beside it.
func TestMain(m *testing.M) {
	flag.Parse()
	if _, err := exec.LookPath("chromium"); err == nil && !*built {
		for _, command := range [][]string{{"make", "web"}, {"go", "build", "-o", "bin/", "./game/cmd/panzer8"}} {
			build := exec.Command(command[0], command[1:]...)
			build.Dir = root
			if output, err := build.CombinedOutput(); err != nil {
				log.Fatalf("%v: %v\n%s", command, err, output)
			}
		}
	}
	m.Run()
}

func webFolder() string { return filepath.Join(root, "bin", "web") }

// native returns the game for this machine, with a home of its own and no master server.
func native(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	program := exec.CommandContext(tb.Context(), filepath.Join(root, "bin", "panzer8"), append(args, "--master_server=none")...)
	home := tb.TempDir()
	program.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home)
	return program
}

// site is the least of file servers: it compresses nothing and lets nothing be cached. Its folder lies below the root.
type site struct {
	url  string
	sent atomic.Int64 // bytes of files
	// args, if set, is the game's command line. It gets there as the choice of a server's page does.
	args atomic.Pointer[[]string]
}

func serve(tb testing.TB, folder string, args ...string) *site {
	tb.Helper()
	s := &site{}
	s.startWith(args...)
	server := httptest.NewServer(http.StripPrefix("/games/here", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := filepath.Clean(r.URL.Path)
		if name == "/" {
			name = "index.html"
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if args := *s.args.Load(); name == "/server.js" && args != nil {
			list, _ := json.Marshal(args)
			content = fmt.Appendf(nil, "export const dataFolder = () => null, choose = async () => ({args: %s});", list)
		}
		types := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
		if mediaType, known := types[filepath.Ext(name)]; known {
			w.Header().Set("Content-Type", mediaType)
		}
		w.Header().Set("Cache-Control", "no-store")
		s.sent.Add(int64(len(content)))
		_, _ = w.Write(content)
	})))
	tb.Cleanup(server.Close)
	s.url = server.URL + "/games/here/"
	return s
}

// startWith sets the command line of the visits that follow.
func (s *site) startWith(args ...string) { s.args.Store(&args) }

// publish writes the folder of a program on the engine.
func publish(tb testing.TB, program string) (folder string) {
	tb.Helper()
	folder = tb.TempDir()
	command := exec.CommandContext(tb.Context(), "go", "run", "./tools/p8web", program, folder)
	command.Dir = root
	output, err := command.CombinedOutput()
	require.NoError(tb, err, "%s", output)
	return folder
}
