//go:build !js

package web

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// folderMark is a file that tells the folder from any other that is called web.
const folderMark = "program.json"

// openFolder opens the page's folder: the given one, or else the one beside the program or in its installation.
func openFolder(given string) (*os.Root, error) {
	places := []string{given}
	if given == "" {
		program, err := os.Executable()
		if err == nil {
			program, err = filepath.EvalSymlinks(program)
		}
		if err != nil {
			return nil, err
		}
		beside := filepath.Dir(program)
		places = []string{filepath.Join(beside, "web"), filepath.Join(beside, "..", "share", "panzer8", "web")}
	}
	for _, place := range places {
		if _, err := os.Stat(filepath.Join(place, folderMark)); err == nil {
			return os.OpenRoot(place)
		}
	}
	return nil, fmt.Errorf("the game's web page is missing: run `make web` in panzer8's source, and copy bin/web to %s",
		strings.Join(places, " or "))
}

// contentType returns the empty string for a kind of file that the page has none of. The system's own table will not do:
// on Windows it may call a script plain text, which a browser then refuses to run.
func contentType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
		".json": "application/json", ".bin": "application/octet-stream", ".svg": "image/svg+xml", ".png": "image/png",
	}[path.Ext(name)]
}

// label sets the headers of a file. A .bin is named after its content, so it never has to be asked for again.
func label(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Type", contentType(name))
	w.Header().Set("Cache-Control", "no-cache")
	if path.Ext(name) == ".bin" {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
}

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	if contentType(name) == "" || strings.Contains(r.URL.Path, "/.") {
		http.NotFound(w, r)
		return
	}
	file, err := s.folder.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		http.NotFound(w, r)
		return
	}
	label(w, name)
	// A date would not do, since after a step back to an older release the browser's copy is the newer one.
	w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	http.ServeContent(w, r, name, time.Time{}, file)
}
