// Webdata writes the built-in data into a folder, as the bundles that the game's web page fetches. It is a step of make web.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/browser/bundle"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: webdata FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal("webdata: ", err)
	}
}

func write(folder string) error {
	set, err := data.Open(data.Options{Paths: []string{string(data.Builtin)}, Bare: true})
	if err != nil {
		return err
	}
	defer set.Close()
	packed, err := bundle.Pack(set)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range packed {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	return err
}
