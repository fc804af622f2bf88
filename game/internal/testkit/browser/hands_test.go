package browser

import (
	"image"
	"strings"
	"time"
)

// press presses and releases keys, each named as the page's events do: "Enter", "F6", "a" or "Control+v".
func (t *tab) press(keys ...string) {
	t.tb.Helper()
	for _, chord := range keys {
		names := strings.Split(chord, "+")
		key := names[len(names)-1]
		event := object{"type": "keyDown", "key": key, "code": key}
		if len(names) > 1 {
			event["modifiers"] = map[string]int{"Alt": 1, "Control": 2, "Shift": 8}[names[0]]
		}
		if len(key) == 1 {
			event["code"], event["windowsVirtualKeyCode"] = "Key"+strings.ToUpper(key), int(strings.ToUpper(key)[0])
		}
		if len(chord) == 1 {
			event["text"] = key
		}
		t.call("Input.dispatchKeyEvent", event)
		event["type"] = "keyUp"
		t.call("Input.dispatchKeyEvent", event)
		t.frames(2)
	}
}

// write types into the field that has the focus, as an input method does.
func (t *tab) write(text string) {
	t.tb.Helper()
	t.awaitTrue(`document.activeElement.tagName === "TEXTAREA"`)
	t.call("Input.insertText", object{"text": text})
	t.frames(2)
}

// point moves the mouse to a CSS pixel.
func (t *tab) point(at image.Point) {
	t.tb.Helper()
	t.call("Input.dispatchMouseEvent", object{"type": "mouseMoved", "x": at.X, "y": at.Y})
	t.frames(2)
}

// drag presses "left", "middle" or "right" at the first point, and releases it at the last.
func (t *tab) drag(button string, path ...image.Point) {
	t.tb.Helper()
	send := func(kind string, at image.Point) {
		t.call("Input.dispatchMouseEvent", object{"type": kind, "x": at.X, "y": at.Y, "button": button, "clickCount": 1})
		t.frames(2)
	}
	t.point(path[0])
	send("mousePressed", path[0])
	for _, at := range path[1:] {
		send("mouseMoved", at)
	}
	send("mouseReleased", path[len(path)-1])
}

func (t *tab) click(at image.Point) {
	t.tb.Helper()
	t.drag("left", at)
}

// touch puts fingers down at the first of some moments, moves them through the others, and lifts them.
func (t *tab) touch(moments ...[]image.Point) {
	t.tb.Helper()
	kind, start := "touchStart", float64(time.Now().UnixMilli())/1000
	for i, fingers := range append(moments, nil) {
		points := []object{}
		for id, at := range fingers {
			points = append(points, object{"id": id, "x": at.X, "y": at.Y})
		}
		if fingers == nil {
			kind = "touchEnd"
		}
		// With times of their own, a slow machine does not make a long press of a tap.
		t.call("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points, "timestamp": start + float64(i)/100})
		t.frames(2)
		kind = "touchMove"
	}
}

// drop drags a file from the desktop onto the page.
func (t *tab) drop(path string) {
	t.tb.Helper()
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		t.call("Input.dispatchDragEvent", object{
			"type": kind, "x": 300, "y": 300, "data": object{"items": []object{}, "files": []string{path}, "dragOperationsMask": 1},
		})
	}
}
