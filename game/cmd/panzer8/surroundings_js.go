package main

import (
	"github.com/panzer8/panzer8/game/internal/browser/page"
	"github.com/panzer8/panzer8/game/internal/shell/app"
)

// enterSurroundings moves the user's files into the browser's storage, and returns what fits the screens to a web page.
func (p *program) enterSurroundings() (fit func(app.Options) app.Options, err error) {
	web, err := page.Find()
	if err != nil {
		return nil, err
	}
	files, lasting := web.Files()
	p.files = files
	return func(options app.Options) app.Options {
		options.Browser, options.OpenData, options.Online = web, web.OpenData, false
		if !lasting && options.First == nil {
			options.First = func(n *app.Navigator) error {
				n.Menus.ShowMain()
				n.Menus.ShowProblem("Nothing is kept", "This browser lets the page store nothing, so settings, saves and replays end with it.")
				return nil
			}
		}
		return options
	}, nil
}
