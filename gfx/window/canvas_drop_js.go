package window

import (
	"io"
	"syscall/js"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
)

// acceptDrops reports files that are dropped on the page, which the browser would otherwise leave to show them.
func acceptDrops(listeners *dom.Listeners, queue *eventQueue) {
	listeners.On(js.Global(), "dragover", func(event js.Value) { event.Call("preventDefault") })
	listeners.On(js.Global(), "drop", func(event js.Value) {
		event.Call("preventDefault")
		files := event.Get("dataTransfer").Get("files")
		for i := range files.Length() {
			queue.push(input.DropEvent{Name: files.Index(i).Get("name").String(), File: &droppedBlob{files.Index(i)}})
		}
	})
}

type droppedBlob struct{ blob js.Value }

func (d *droppedBlob) Open() (io.ReadCloser, error) {
	return io.NopCloser(io.NewSectionReader(d, 0, int64(d.blob.Get("size").Float()))), nil
}

func (d *droppedBlob) ReadAt(p []byte, offset int64) (int, error) {
	part, err := dom.Await(d.blob.Call("slice", offset, offset+int64(len(p))).Call("arrayBuffer"))
	if err != nil {
		return 0, err
	}
	if n := js.CopyBytesToGo(p, js.Global().Get("Uint8Array").New(part)); n < len(p) {
		return n, io.EOF
	}
	return len(p), nil
}
