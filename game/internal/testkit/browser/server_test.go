package browser

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// running is a native program beside a tab, with its console and its log.
type running struct {
	tab     *tab
	console io.Writer
	logFile string
}

func runBeside(t *tab, args ...string) *running {
	t.tb.Helper()
	r, program := &running{tab: t, logFile: filepath.Join(t.tb.TempDir(), "log")}, native(t.tb, args...)
	log, err := os.Create(r.logFile)
	require.NoError(t.tb, err)
	program.Stdout, program.Stderr = log, log
	r.console, err = program.StdinPipe()
	require.NoError(t.tb, err)
	require.NoError(t.tb, program.Start())
	t.tb.Cleanup(func() {
		_ = program.Wait() // the test's end has killed it
		log.Close()
		if t.tb.Failed() {
			t.tb.Logf("the log of %s:\n%s", args, r.log())
		}
	})
	return r
}

func (r *running) log() string {
	text, _ := os.ReadFile(r.logFile)
	return string(text)
}

// awaitLog waits until the log matches a pattern, and returns the pattern's last group.
func (r *running) awaitLog(pattern string) string {
	r.tab.tb.Helper()
	var found []string
	r.tab.await("a log of "+pattern, func() bool {
		found = regexp.MustCompile("(?s)" + pattern).FindStringSubmatch(r.log())
		return found != nil
	})
	return found[len(found)-1]
}

// hostBeside starts a server with both ports on the loopback interface.
func hostBeside(t *tab, args ...string) (server *running, tcp, page string) {
	t.tb.Helper()
	server = runBeside(t, append(args, "-d", "--port=0", "--web=0", "--set=server.bindaddress=127.0.0.1")...)
	return server, server.awaitLog(`msg=listening address=(\S+)`), "http://" + server.awaitLog(`msg="serving browsers" address=(\S+)`) + "/"
}

func TestABrowserJoinsBesideATCPPlayer(t *testing.T) {
	const markup = "<img src=x onerror=a()>"
	tab := newTab(t)
	server, tcp, page := hostBeside(tab, "--data=builtin", "--set=server.name=<b>Den</b>", "--set=game.gamepass=sesame",
		"--map=Amber Fields", "--set=game.gametype=fraglimit")
	bot := runBeside(tab, "--bot", tcp, "--data=builtin", "--set=game.gamepass=sesame", "--set=player.name="+markup)
	bot.awaitLog("joined")

	tab.visit(page)
	tab.awaitTrue(`document.querySelector("#game li")`)
	assert.Regexp(t, `^<b>Den</b>\s+Amber Fields · 1 of 8 players · needs a password\s+`+regexp.QuoteMeta(markup)+`$`,
		eval[string](tab, `document.getElementById("game").innerText`))
	tab.call("Input.insertText", object{"text": "Fox"})
	tab.screenshot("page")
	eval[bool](tab, `document.getElementById("play").click(), true`)
	server.awaitLog("wrong password")
	tab.write("sesame")
	tab.screenshot("password")
	tab.press("Enter")
	server.awaitLog(`msg="player joined" slot=1 name=Fox`)
	tab.awaitArmy()
	tab.screenshot("game")

	tab.setHidden(true)
	heard := len(tab.recording())
	tab.await("a hidden tab follows the game", func() bool { return len(tab.recording()) > heard+100 })
	tab.setHidden(false)

	fmt.Fprintln(server.console, "kick Fox")
	tab.await("the news covers the tanks", func() bool { return strings.Contains(tab.printed(), "disconnected") && tab.army().Empty() })
	tab.screenshot("kicked")
	tab.press("Enter")
	server.awaitLog(`name=Fox.*player left.*player joined" slot=1 name=Fox`)
}

func TestALinkLeadsStraightIntoAGameOnTheServersOwnData(t *testing.T) {
	if _, err := os.Stat("/usr/share/games/netpanzer/maps/Duell.npm"); err != nil {
		t.Skip("NetPanzer's data is not installed")
	}
	tab := newTab(t)
	server, _, page := hostBeside(tab, "--data=netpanzer", "--map=Duell", "--bots=1", "--set=game.gametype=fraglimit")
	tab.visit(page + "?join=Old%20Owl")
	server.awaitLog(`msg="player joined" slot=1 name="Old Owl"`)
	tab.awaitArmy()
	tab.screenshot("game")
	assert.NotContains(t, server.log(), "sending the map", "it came with the art")
}
