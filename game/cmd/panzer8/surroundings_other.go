//go:build !js

package main

import "github.com/panzer8/panzer8/game/internal/shell/app"

// enterSurroundings has nothing to change on a desktop.
func (*program) enterSurroundings() (fit func(app.Options) app.Options, err error) {
	return func(options app.Options) app.Options { return options }, nil
}
