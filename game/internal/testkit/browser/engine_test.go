package browser

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spies notes which events the page has kept from the browser, and what it has played.
const spies = `
window.kept = [];
for (const type of ["keydown", "contextmenu", "wheel"]) {
	addEventListener(type, (event) => setTimeout(() => event.defaultPrevented && kept.push(event.key ?? type)));
}
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
	if (this.context instanceof AudioContext) played.push({ when, buffer: this.buffer });
	start.call(this, when);
};`

// echoTab shows package echo, whose pixels are 3 wide.
type echoTab struct {
	*tab
	read int // how much of its output the test has seen
}

// expect waits for the program to print some texts, in this order.
func (e *echoTab) expect(texts ...string) {
	e.tb.Helper()
	for _, text := range texts {
		e.await("it prints "+text, func() bool { return strings.Contains(e.printed()[e.read:], text) })
		e.read += strings.Index(e.printed()[e.read:], text) + len(text)
	}
}

// TestTheEngineInAPage shares one browser among its steps, since starting one takes longer than they do.
func TestTheEngineInAPage(t *testing.T) {
	e := &echoTab{tab: newTab(t)}
	e.before(spies)
	page := serve(t, publish(t, "./game/internal/testkit/echo")).url
	e.visit(page)
	e.awaitTrue(`document.querySelector("canvas")?.width === 426`)
	for _, step := range []struct {
		name string
		run  func(*testing.T, *echoTab)
	}{
		{"sound", testSound},
		{"keys", testKeys},
		{"mouse", testMouse},
		{"gamepad", testGamepad},
		{"files", testFiles},
		{"hidden", testHidden},
		{"text", testText},
		{"resize", testResize},
		{"fullscreen", testFullscreen},
		{"end", testEnd},
	} {
		t.Run(step.name, func(t *testing.T) {
			e.tb = t
			step.run(t, e)
		})
	}
	e.tb = t

	for _, ratio := range []float64{1.25, 2.75} {
		t.Run(fmt.Sprint("pixel ratio ", ratio), func(t *testing.T) {
			dense := newTabOnDisplay(t, ratio)
			dense.visit(page)
			dense.awaitTrue(`document.querySelector("canvas")?.style.width`)
			assert.Zero(t, dense.pixelsOffTheBoard())
		})
	}
}

// testSound plays what was lined up once more, offline, and compares that with the samples. Where buffers meet, it must not click.
func testSound(t *testing.T, e *echoTab) {
	t.Helper()
	e.click(image.Pt(5, 5))
	e.awaitTrue("played.length >= 40")
	heard := eval[struct{ Peak, Error, Joints float64 }](e.tab, `(async () => {
		const some = played.slice(0, 40), rate = some[0].buffer.sampleRate, frameOf = (part) => Math.round(part.when * rate);
		const offline = new OfflineAudioContext(2, frameOf(some.at(-1)) + rate, rate);
		for (const { when, buffer } of some) {
			const source = new AudioBufferSourceNode(offline, { buffer });
			source.connect(offline.destination);
			source.start(when);
		}
		const output = (await offline.startRendering()).getChannelData(1), heard = { Peak: 0, Error: 0, Joints: 0 };
		some.forEach((part, i) => {
			heard.Joints += i > 0 && frameOf(part) === frameOf(some[i - 1]) + some[i - 1].buffer.length;
			part.buffer.getChannelData(1).forEach((sample, at) => {
				heard.Peak = Math.max(heard.Peak, sample);
				heard.Error = Math.max(heard.Error, Math.abs(output[frameOf(part) + at] - sample));
			});
		});
		return heard;
	})()`)
	assert.InDelta(t, 0.5, heard.Peak, 0.1)
	assert.Less(t, heard.Error, 1e-4)
	assert.Positive(t, heard.Joints)
}

func testKeys(t *testing.T, e *echoTab) {
	t.Helper()
	e.press("F5", "Tab", "Control+s", "ArrowUp", "F12")
	e.expect("{F5 true false 0}", "{F5 false false 0}", "{Tab true", "{S true false 2}", "{Up true", "{F12 true")
	assert.Equal(t, []string{"F5", "Tab", "s", "ArrowUp"}, eval[[]string](e.tab, "kept.splice(0)"))

	for _, key := range [][3]string{{"Digit1", "&", "1"}, {"KeyQ", "a", "A"}, {"KeyA", "ф", "A"}, {"Slash", "?", "Slash"}, {"Space", " ", "Space"}} {
		e.call("Input.dispatchKeyEvent", object{"type": "keyDown", "code": key[0], "key": key[1]})
		e.call("Input.dispatchKeyEvent", object{"type": "keyUp", "code": key[0], "key": "Dead"})
		e.expect("{"+key[2]+" true", "{"+key[2]+" false")
	}
	e.call("Input.dispatchKeyEvent", object{"type": "keyDown", "code": "KeyW", "key": "w"})
	eval[bool](e.tab, `dispatchEvent(new Event("blur"))`)
	e.expect("{W true", "{W false", "LeaveEvent")
}

func testMouse(t *testing.T, e *echoTab) {
	t.Helper()
	e.drag("right", image.Pt(30, 60), image.Pt(90, 60))
	e.expect("{1 3 (10,20)", "{0 0 (30,20) (20,0)", "{2 3 (30,20)")
	e.call("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": 90, "y": 60, "deltaX": 0, "deltaY": -120})
	e.expect("{3 0 (30,20) (0,0) 1")
	e.frames(2)
	assert.Subset(t, eval[[]string](e.tab, "kept"), []string{"contextmenu", "wheel"})
}

func testGamepad(t *testing.T, e *echoTab) {
	t.Helper()
	eval[bool](e.tab, `window.pads = [null, {id: "Pad", axes: [0, -1, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))}];
		navigator.getGamepads = () => pads;
		dispatchEvent(new Event("gamepadconnected"))`)
	e.expect("PadPlugEvent{1 true Pad}", "PadAxisEvent{1 1 -1}")
	eval[bool](e.tab, `pads[1].buttons[7].value = 0.5, pads[1].buttons[9].pressed = true`)
	e.expect("PadAxisEvent{1 5 0.5}", "PadButtonEvent{1 7 true}")
	eval[bool](e.tab, `Boolean(pads.pop())`)
	e.expect("PadButtonEvent{1 7 false}", "PadPlugEvent{1 false")
}

func testFiles(t *testing.T, e *echoTab) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.txt")
	require.NoError(t, os.WriteFile(path, []byte("sea"), 0o644))
	e.drop(path)
	e.expect(`dropped level.txt "sea" <nil>`)
	e.press("F9")
	picture, err := os.ReadFile(e.awaitDownload(".png"))
	require.NoError(t, err)
	assert.Equal(t, "\x89PNG", string(picture[:4]))
}

func testHidden(t *testing.T, e *echoTab) {
	t.Helper()
	e.setHidden(true)
	e.expect("hidden true")
	time.Sleep(300 * time.Millisecond)
	e.setHidden(false)
	e.expect("hidden false")
	ticks := regexp.MustCompile(`at tick (\d+)`).FindAllStringSubmatch(e.printed(), 2)
	hidden, err := strconv.Atoi(ticks[0][1])
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprint(hidden+1), ticks[1][1], "the game stood still")
}

func testText(t *testing.T, e *echoTab) {
	t.Helper()
	e.press("x", "F1")
	e.write("né")
	e.press("a")
	e.call("Input.imeSetComposition", object{"text": "ni", "selectionStart": 2, "selectionEnd": 2})
	e.write("你")
	e.expect("TextEvent{né}", "{A true", "TextEvent{a}", "TextEvent{你}")
	assert.Equal(t, 3, strings.Count(e.printed(), "TextEvent"))

	e.press("F2")
	e.expect("{F2 false")
	e.call("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	e.call("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	assert.Equal(t, "copied", eval[string](e.tab, "navigator.clipboard.readText()"))
	eval[bool](e.tab, `navigator.clipboard.writeText("from elsewhere").then(() => true)`)
	e.press("Control+v")
	e.expect("{V true false 2}", `clipboard "from elsewhere"`)
}

func testResize(t *testing.T, e *echoTab) {
	t.Helper()
	e.resize(1000, 601)
	e.awaitTrue(`document.querySelector("canvas").width === 333`)
	assert.Zero(t, e.pixelsOffTheBoard())
}

// pixelsOffTheBoard looks at the screen, which squares of 3 x 3 must fill.
func (t *tab) pixelsOffTheBoard() (wrong int) {
	t.tb.Helper()
	t.frames(2)
	screen := t.screenshot("board")
	area := screen.Bounds().Size().Sub(image.Pt(2, 2)).Div(3).Mul(3) // a screenshot's size is rounded
	for y := range area.Y {
		for x := range area.X {
			if red, _, _, _ := screen.At(x, y).RGBA(); red != uint32((x/3+y/3)%2)*0xffff {
				wrong++
			}
		}
	}
	return wrong
}

func testFullscreen(t *testing.T, e *echoTab) {
	t.Helper()
	move := func(x, y int) {
		eval[bool](e.tab, fmt.Sprintf(`document.pointerLockElement.dispatchEvent(new PointerEvent("pointermove", {movementX: %d, movementY: %d}))`, x, y))
	}
	e.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}) // a page without the focus is refused the lock
	e.click(image.Pt(300, 300))
	e.press("Alt+Enter")
	e.awaitTrue("document.fullscreenElement && document.pointerLockElement")
	move(-6000, -6000)
	move(30, 60)
	e.expect("{0 0 (0,0)", "{0 0 (10,20) (10,20)")

	e.press("F3")
	e.expect("{F3 false")
	move(-300, 0)
	e.expect("{0 0 (10,20) (-100,0)")
	e.press("F3")
	e.expect("{F3 false")
	move(3, 0)
	e.expect("{0 0 (11,20) (1,0)")

	e.press("Alt+Enter")
	e.awaitTrue("!document.fullscreenElement && !document.pointerLockElement")
	assert.NotContains(t, e.printed(), "{Enter")
}

func testEnd(t *testing.T, e *echoTab) {
	t.Helper()
	e.press("F4")
	e.awaitTrue(`document.body.innerText.includes("The game has ended.")`)
	e.press("a")
	assert.False(t, eval[bool](e.tab, `Boolean(document.querySelector("canvas"))`))
}
