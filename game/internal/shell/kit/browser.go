package kit

import (
	"io"

	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Browser is the web page in which the game runs.
type Browser interface {
	// Download hands the user a file.
	Download(name string, content []byte)
	// Shown tells that a screen is up.
	Shown()
}

// InBrowser reports whether the game runs in a web page. That has no folder which the user could open, and is left by closing it.
func (env *Env) InBrowser() bool { return env.Browser != nil }

// Download hands one of their files to the user of a browser.
func (env *Env) Download(file userdir.File) {
	var content []byte
	opened, err := file.Open()
	if err == nil {
		defer opened.Close()
		content, err = io.ReadAll(opened)
	}
	if err != nil {
		env.ShowProblem("Not downloaded", err.Error())
		return
	}
	env.Browser.Download(file.Name(), content)
}
