//go:build !js

package web

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/transport"
)

// The limits of a request. A visitor that takes nothing of an answer for 30 seconds goes sooner, as on the game's own port.
const (
	largestHeader = 16 << 10
	requestWait   = 10 * time.Second
	answerWait    = 10 * time.Minute
	idleWait      = 30 * time.Second
	farewellWait  = 2 * time.Second
)

// contentPolicy lets the page run only its own scripts, talk only to this server, and be framed by nobody.
const contentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Site is an open web port.
type Site struct {
	Address netip.AddrPort

	options Options
	folder  *os.Root
	art     *art // nil if the page's own built-in data is what the server runs on
	gate    *gate
	http    *http.Server

	packetWait time.Duration

	alive   context.Context // of the players' sockets
	end     context.CancelFunc
	sockets sync.WaitGroup
	closing sync.RWMutex // held for reading while a socket is being counted
	closed  bool
}

// Open starts serving.
func Open(options Options) (*Site, error) { return open(options, requestWait, packetWait) }

func open(options Options, requestWait, packetWait time.Duration) (*Site, error) {
	s, err := newSite(options)
	if err != nil {
		return nil, err
	}
	port, err := transport.ListenTCP(options.Address)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.http.ReadTimeout, s.packetWait = requestWait, packetWait
	s.Address = port.Addr().(*net.TCPAddr).AddrPort()
	go func() { _ = s.http.Serve(port) }() // it ends only with Close
	return s, nil
}

func newSite(options Options) (s *Site, err error) {
	s = &Site{options: options, gate: newGate(options.Proxies)}
	if s.folder, err = openFolder(options.Folder); err != nil {
		return nil, err
	}
	if s.art, err = packArt(options.Data, options.Log); err != nil {
		return nil, errors.Join(err, s.folder.Close())
	}
	s.alive, s.end = context.WithCancel(context.Background())

	routes := http.NewServeMux()
	routes.HandleFunc("GET /", s.serveFile)
	routes.HandleFunc("GET /server.json", s.describe)
	routes.HandleFunc("GET /"+transport.WebSocketPath, s.admit)
	if s.art != nil {
		routes.Handle("GET /"+artFolder+"{name}", s.art)
	}
	s.http = &http.Server{
		Handler: s.guard(routes), ConnState: s.gate.count, DisableGeneralOptionsHandler: true,
		MaxHeaderBytes: largestHeader, WriteTimeout: answerWait, IdleTimeout: idleWait,
		ErrorLog: slog.NewLogLogger(options.Log.Handler(), slog.LevelDebug),
	}
	return s, nil
}

// guard applies what holds for every request.
func (s *Site) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		switch visitor, err := s.gate.visitor(r); {
		case err != nil:
			http.Error(w, err.Error(), http.StatusBadRequest)
		case r.ContentLength != 0:
			w.Header().Set("Connection", "close")
			http.Error(w, "a request here has no body", http.StatusRequestEntityTooLarge)
		case !s.gate.allows(visitor.Addr()):
			http.Error(w, "too many requests from your address", http.StatusTooManyRequests)
		default:
			r.RemoteAddr = visitor.String()
			next.ServeHTTP(w, r)
		}
	})
}

// description is what server.js shows. It says no more than the answer to a status query does.
type description struct {
	Name    string   `json:"name"`
	Map     string   `json:"map"`
	Players []string `json:"players"`
	Slots   int      `json:"slots"`
	Locked  bool     `json:"locked"`
	Data    string   `json:"data,omitempty"` // the folder of the server's art
}

func (s *Site) describe(w http.ResponseWriter, _ *http.Request) {
	status := s.options.Status()
	d := description{Name: status.Name, Map: status.Map, Players: []string{}, Slots: status.MaxPlayers, Locked: status.Password}
	for _, player := range status.Players {
		d.Players = append(d.Players, player.Name)
	}
	if s.art != nil {
		d.Data = artFolder
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(d) // fails only for a visitor that has gone
}

// Close frees the port. Close the players' connections first: it gives their last words two seconds to go out.
func (s *Site) Close() error {
	err := s.http.Close()
	s.closing.Lock()
	s.closed = true
	s.closing.Unlock()
	defer time.AfterFunc(farewellWait, s.end).Stop()
	s.sockets.Wait()
	s.end()
	if s.art != nil {
		<-s.art.packed // it reads the data, which the caller may close next
	}
	return errors.Join(err, s.folder.Close())
}
