package page

import (
	"fmt"
	"sync"
	"syscall/js"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/browser/bridge"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Page is what start.js offers the game.
type Page struct {
	hooks js.Value
	shown sync.Once
}

// Find returns the page that has started the program.
func Find() (*Page, error) {
	hooks, err := bridge.Hooks()
	return &Page{hooks: hooks}, err
}

// OpenData returns the data of the server that the page came from. From a plain file server, that is the built-in set.
func (p *Page) OpenData() (*data.Set, error) {
	served := p.hooks.Get("served")
	if !served.Truthy() {
		return data.Open(data.Options{Paths: []string{string(data.Builtin)}, Bare: true})
	}
	base, files, err := bridge.Data(served)
	if err != nil {
		return nil, err
	}
	return data.OpenFS(data.Base(base), files), nil
}

// Shown tells the page that a screen is up, so that it may fetch the rest of the data.
func (p *Page) Shown() { p.shown.Do(func() { p.hooks.Call("shown") }) }

// Download hands the user a file.
func (p *Page) Download(name string, content []byte) {
	p.hooks.Call("download", name, bridge.ToJS(content))
}

// Files returns the user's files. Where the browser stores nothing, they last until the page is closed.
func (p *Page) Files() (files userdir.Dir, lasting bool) {
	hooks := p.hooks.Get("files")
	if !hooks.Truthy() {
		return userdir.InMemory(nil, nil), false
	}
	stored, pieces := map[string][]byte{}, hooks.Get("pieces")
	for i := range pieces.Length() {
		piece := pieces.Index(i)
		if path := piece.Get("path").String(); piece.Get("offset").Int() == len(stored[path]) { // a file ends at a gap
			stored[path] = append(stored[path], bridge.ToGo(piece.Get("content"))...)
		}
	}
	hooks.Delete("pieces")
	return userdir.InMemory(stored, storage{hooks}), true
}

// storage is the userdir.Mirror of storage.js.
type storage struct{ hooks js.Value }

func (s storage) Replace(old, path string, content []byte) error {
	return s.change("replace", old, path, bridge.ToJS(content))
}

func (s storage) Append(path string, offset int, content []byte) error {
	return s.change("append", path, offset, bridge.ToJS(content))
}

func (s storage) Remove(path string) error { return s.change("remove", path) }

func (s storage) change(how string, arguments ...any) error {
	if _, err := bridge.Await(s.hooks.Call(how, arguments...)); err != nil {
		return fmt.Errorf("the browser's storage is full or closed (%w)", err)
	}
	return nil
}
