package web

import (
	"errors"
	"net/netip"
)

// Site is never opened in a browser, whose program is smaller without net/http.
type Site struct{ Address netip.AddrPort }

// Open fails.
func Open(Options) (*Site, error) { return nil, errors.New("a browser cannot serve a page") }

// Close has nothing to do.
func (*Site) Close() error { return nil }
