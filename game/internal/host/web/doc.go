// Package web gives browsers the game's page and the art that a server runs on, and takes their players over WebSocket.
//
// What it hands out is a closed list: the page's own files, the bundles of package bundle, and a description of the game.
// No path of a request ever reaches the data or the user's folder.
package web

import (
	"log/slog"
	"net/netip"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/transport"
)

// Options says what a Site serves, and where.
type Options struct {
	Address string         // HOST:PORT
	Proxies []netip.Prefix // whose word on a visitor's address counts
	Folder  string         // that make web wrote; empty means to look beside the program
	Data    *data.Set
	Players *transport.Listener   // takes the browsers in, within the limits that it has for TCP
	Status  func() *master.Status // called from any goroutine
	Log     *slog.Logger
}
