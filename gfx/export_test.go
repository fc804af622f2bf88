package gfx

import "github.com/panzer8/panzer8/gfx/internal/raster"

// UsePath makes s, and the views taken of it from now on, draw with the given loops.
func (s *Surface) UsePath(path raster.Path) { s.buffer.Path = path }

// Path returns the loops that s draws with.
func (s *Surface) Path() raster.Path { return s.buffer.Path }

// Memory returns the whole allocation behind s, margin included.
func (s *Surface) Memory() []byte { return s.buffer.Pix }
