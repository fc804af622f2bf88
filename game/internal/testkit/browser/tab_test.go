package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// patience only keeps a broken test from hanging.
const patience = time.Minute

// object is the parameters or the result of a DevTools command.
type object = map[string]any

// tab is a Chromium of its own, with one page of 1280 x 720.
type tab struct {
	tb        testing.TB
	ctx       context.Context
	downloads string

	mutex   sync.Mutex
	console []string
	faults  []string // exceptions that nothing caught
}

func newTab(tb testing.TB) *tab {
	tb.Helper()
	t := newTabOnDisplay(tb, 1)
	t.resize(1280, 720)
	return t
}

// newTabOnDisplay gives the browser a display of some pixel ratio. An emulated one is laid out in whole CSS pixels, unlike a real one.
func newTabOnDisplay(tb testing.TB, pixelRatio float64) *tab {
	tb.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		tb.Skip("chromium is not on the PATH")
	}
	// The defaults of chromedp are left out, since they stop a hidden tab from being throttled.
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun, chromedp.NoDefaultBrowserCheck,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("force-color-profile", "srgb"),
		chromedp.WindowSize(int(1280/pixelRatio), int(900/pixelRatio)), chromedp.Flag("force-device-scale-factor", fmt.Sprint(pixelRatio)),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("password-store", "basic"),
	}
	for _, name := range []string{"background-networking", "component-update", "sync", "quic", "extensions", "breakpad", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+name, true))
	}
	t := &tab{tb: tb, downloads: tb.TempDir()}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	t.ctx = ctx
	tb.Cleanup(func() {
		defer release()
		defer cancel()
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if len(t.faults) > 0 {
			tb.Errorf("the page threw: %q", t.faults)
		}
		if tb.Failed() {
			tb.Logf("the console:\n%s", strings.Join(t.console, "\n"))
		}
	})
	require.NoError(tb, chromedp.Do(ctx))
	go t.listen(chromedp.Console(ctx))
	t.callBrowser("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": t.downloads})
	return t
}

func (t *tab) listen(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for message, err := range messages {
		if err != nil {
			return
		}
		t.mutex.Lock()
		if t.console = append(t.console, message.Text); message.Type == chromedp.ConsoleException {
			t.faults = append(t.faults, message.Text)
		}
		t.mutex.Unlock()
	}
}

// printed returns what the program has written so far.
func (t *tab) printed() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return strings.Join(t.console, "\n")
}

func (t *tab) call(method string, params object) object {
	t.tb.Helper()
	result, err := chromedp.Call(t.ctx, cdp.Command[object, object]{Method: method}, params)
	require.NoError(t.tb, err, method)
	return result
}

func (t *tab) callBrowser(method string, params object) {
	t.tb.Helper()
	_, err := chromedp.CallBrowser(t.ctx, cdp.Command[object, object]{Method: method}, params)
	require.NoError(t.tb, err, method)
}

// eval returns the value of an expression, or of the promise that it gives.
func eval[T any](t *tab, expression string) T {
	t.tb.Helper()
	value, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	require.NoError(t.tb, err, expression)
	return value
}

// await waits until something holds.
func (t *tab) await(what string, holds func() bool) {
	t.tb.Helper()
	for start := time.Now(); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > patience || eval[bool](t, `document.body.classList.contains("ended")`) && !holds() {
			t.screenshot("failure")
			require.FailNow(t.tb, "never happened: "+what, eval[string](t, "document.body.innerText"))
		}
	}
}

// awaitTrue waits until an expression is true.
func (t *tab) awaitTrue(expression string) {
	t.tb.Helper()
	t.await(expression, func() bool { return eval[bool](t, "Boolean("+expression+")") })
}

// visit loads a page, and returns before its program has started.
func (t *tab) visit(url string) {
	t.tb.Helper()
	require.NoError(t.tb, chromedp.Do(t.ctx, chromedp.Navigate(url)))
}

// open loads the game's page, and waits for its first screen.
func (t *tab) open(url string) {
	t.tb.Helper()
	t.visit(url)
	t.awaitTrue(`performance.getEntriesByName("first screen").length`)
}

// before runs a script in each page that follows, ahead of the page's own.
func (t *tab) before(script string) {
	t.tb.Helper()
	t.call("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
}

func (t *tab) resize(width, height int) {
	t.tb.Helper()
	t.call("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

// setHidden minimises the window, or restores it.
func (t *tab) setHidden(hidden bool) {
	t.tb.Helper()
	state := map[bool]string{true: "minimized", false: "normal"}[hidden]
	t.call("Emulation.setFocusEmulationEnabled", object{"enabled": false})
	window := t.call("Browser.getWindowForTarget", object{})["windowId"]
	t.callBrowser("Browser.setWindowBounds", object{"windowId": window, "bounds": object{"windowState": state}})
	t.awaitTrue(fmt.Sprint("document.hidden === ", hidden))
}

// frames lets the display show some frames, in which the program sees the input so far.
func (t *tab) frames(count int) {
	t.tb.Helper()
	eval[bool](t, fmt.Sprintf(`(async () => { for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame); return true })()`, count))
}

// screenshot returns what the user sees, and keeps it if -pictures says where.
func (t *tab) screenshot(name string) image.Image {
	t.tb.Helper()
	file, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	require.NoError(t.tb, err)
	if *pictures != "" {
		require.NoError(t.tb, os.WriteFile(filepath.Join(*pictures, filepath.Base(t.tb.Name())+"-"+name+".png"), file, 0o644))
	}
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t.tb, err)
	return picture
}

// stored returns the user's files in the browser's storage, by their paths in the user's folder.
func (t *tab) stored() map[string][]byte {
	t.tb.Helper()
	var pieces []struct {
		Path    string
		Content []byte
	}
	require.NoError(t.tb, json.Unmarshal([]byte(eval[string](t, `import("./storage.js").then((storage) => storage.openFiles()).then((files) =>
		JSON.stringify(files.pieces.map(({path, content}) => ({path, content: btoa(Array.from(content, (b) => String.fromCharCode(b)).join(""))}))))`)), &pieces))
	files := map[string][]byte{}
	for _, piece := range pieces {
		path := strings.TrimPrefix(piece.Path, "storage/")
		files[path] = append(files[path], piece.Content...)
	}
	return files
}

// awaitDownload returns the path of the download that has an extension.
func (t *tab) awaitDownload(extension string) (path string) {
	t.tb.Helper()
	t.await("a download of "+extension, func() bool {
		entries, _ := os.ReadDir(t.downloads)
		i := slices.IndexFunc(entries, func(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) == extension })
		if i >= 0 {
			path = filepath.Join(t.downloads, entries[i].Name())
		}
		return i >= 0
	})
	return path
}
