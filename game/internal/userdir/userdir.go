// Package userdir is the one place that reads and writes the user's files: those in the game's own folder, and those that
// flags name. A file is written whole or not at all.
//
// The program finds its [Dir] once and hands it, or single files of it, to whatever needs them. Only a [Storage] knows
// where the bytes lie.
package userdir

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/panzer8/panzer8/game/data"
)

// ErrNoFolder is the error of all work on the files of a user who has no folder.
var ErrNoFolder = errors.New("there is no folder for the user's files, since the environment names no home")

// Dir is the game's own folder, which is made when the first file is written. The zero Dir is that of a user who has none,
// and gives out zero files.
type Dir struct{ root Folder }

// Find returns the folder that [data.UserDir] names, or the zero Dir.
func Find() Dir {
	path, err := data.UserDir()
	if err != nil {
		return Dir{}
	}
	return OnDisk(path)
}

// OnDisk returns the Dir at a path.
func OnDisk(path string) Dir { return In(disk{makesFolders: true}, path) }

// In returns the Dir at a path of any storage.
func In(storage Storage, path string) Dir { return Dir{Folder{storage, path}} }

// Config returns a config file, such as client.cfg.
func (d Dir) Config(name string) File { return d.root.File(name) }

// Bans returns a server's list of banned addresses.
func (d Dir) Bans() File { return d.root.File("bans.txt") }

// Replays returns the folder of the user's replays.
func (d Dir) Replays() Folder { return d.root.Sub("replays") }

// Saves returns the folder of the user's saved games.
func (d Dir) Saves() Folder { return d.root.Sub("saves") }

// ReceivedMaps returns the folder of the maps that servers have sent.
func (d Dir) ReceivedMaps() Folder { return d.root.Sub("received-maps") }

// Screenshot returns the file for a picture taken at a time.
func (d Dir) Screenshot(at time.Time) File {
	return d.root.Sub("screenshots").File(at.Format("2006-01-02_15-04-05") + ".png")
}

// Mods returns the folder of installed mods, to name in messages. Package data reads it.
func (d Dir) Mods() Folder { return d.root.Sub("mods") }

// OpenServerLog opens a server's log for appending. Servers on one machine get a file each, by their port.
func (d Dir) OpenServerLog(port int) (io.WriteCloser, error) {
	file := d.root.Sub("logs").File(fmt.Sprintf("server-%d.log", port))
	if file.IsZero() {
		return nil, ErrNoFolder
	}
	return file.storage.OpenLog(file.path)
}
