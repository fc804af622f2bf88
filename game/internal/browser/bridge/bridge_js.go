package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"

	"github.com/panzer8/panzer8/game/internal/browser/manifest"
)

// Hooks returns the global.
func Hooks() (js.Value, error) {
	hooks := js.Global().Get("panzer8")
	if !hooks.Truthy() {
		return hooks, errors.New("this build runs only in its web page, which make web writes")
	}
	return hooks, nil
}

// Data returns the base and the files of one of the page's data sets.
func Data(set js.Value) (base string, files fs.FS, err error) {
	var index manifest.Index
	if err := json.Unmarshal([]byte(set.Get("index").String()), &index); err != nil {
		return "", nil, fmt.Errorf("the index of the data: %w", err)
	}
	return index.Base, index.FS(func(name string) ([]byte, error) {
		content, err := Await(set.Call("bundle", name))
		if err != nil {
			return nil, err
		}
		return ToGo(content), nil
	}), nil
}

// Await blocks until a promise is settled.
func Await(promise js.Value) (js.Value, error) {
	outcomes := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		outcomes <- arguments[0].Index(0)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	outcome := <-outcomes
	if reason := outcome.Get("reason"); outcome.Get("status").String() == "rejected" {
		return js.Undefined(), errors.New(js.Global().Call("String", reason).String())
	}
	return outcome.Get("value"), nil
}

// ToGo copies a Uint8Array.
func ToGo(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

// ToJS copies bytes into a Uint8Array.
func ToJS(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
