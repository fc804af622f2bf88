package userdir

import "fmt"

// Progress returns the file of the user's medals and best times.
func (d Dir) Progress() File { return d.root.File("progress.json") }

// DamagedProgress returns a free place to keep a progress file that cannot be read.
func (d Dir) DamagedProgress() File {
	for n := 1; ; n++ {
		if file := d.root.File(fmt.Sprintf("progress-damaged-%d.json", n)); !file.Exists() {
			return file
		}
	}
}
