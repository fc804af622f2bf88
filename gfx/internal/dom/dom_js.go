package dom

import (
	"syscall/js"
)

// Document returns the page, which is undefined in a worker and in Node.
func Document() js.Value { return js.Global().Get("document") }

// Element makes an element with a style. It is not on the page yet.
func Element(tag, style string) js.Value {
	element := Document().Call("createElement", tag)
	element.Get("style").Set("cssText", style)
	return element
}

// Listeners holds event handlers until Close. A handler must not block.
type Listeners struct{ removers []func() }

// On handles an event of a target.
func (l *Listeners) On(target js.Value, name string, handle func(event js.Value)) {
	callback := l.Func(handle)
	target.Call("addEventListener", name, callback, map[string]any{"passive": false})
	l.removers = append(l.removers, func() { target.Call("removeEventListener", name, callback) })
}

// Func returns handle as a JavaScript function of one argument.
func (l *Listeners) Func(handle func(argument js.Value)) js.Func {
	callback := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	})
	l.removers = append(l.removers, callback.Release)
	return callback
}

// Close removes the handlers.
func (l *Listeners) Close() {
	for _, remove := range l.removers {
		remove()
	}
	l.removers = nil
}

// Ask calls a method that the browser may lack or refuse. Either way nothing happens.
func Ask(object js.Value, method string) {
	if !object.Truthy() || !object.Get(method).Truthy() {
		return
	}
	if promise := object.Call(method); promise.Truthy() {
		promise.Call("catch", js.Global().Get("Function").Get("prototype")) // which is a function that does nothing
	}
}

// Await blocks until a promise is settled.
func Await(promise js.Value) (result js.Value, err error) {
	var callbacks Listeners
	defer callbacks.Close()
	settled := make(chan error, 1)
	promise.Call("then",
		callbacks.Func(func(value js.Value) {
			result = value
			settled <- nil
		}),
		callbacks.Func(func(reason js.Value) { settled <- js.Error{Value: reason} }))
	err = <-settled
	return result, err
}

// BlobURL returns an address at which the page finds some content, for a minute.
func BlobURL(content []byte, mediaType string) js.Value {
	const lifetime = 60_000 // milliseconds
	global := js.Global()
	bytes, urls := global.Get("Uint8Array").New(len(content)), global.Get("URL")
	js.CopyBytesToJS(bytes, content)
	address := urls.Call("createObjectURL", global.Get("Blob").New([]any{bytes}, map[string]any{"type": mediaType}))
	global.Call("setTimeout", urls.Get("revokeObjectURL"), lifetime, address)
	return address
}

// Download hands the user a file.
func Download(name string, content []byte) {
	link := Element("a", "")
	link.Set("href", BlobURL(content, "application/octet-stream"))
	link.Set("download", name)
	link.Call("click")
}
