// Package gfx draws in 256 colours, in software.
//
// A [Surface] holds palette indices, and has the blits and shapes as methods. [Spans] is a sprite compiled for fast drawing.
// A [Sprite] adds what a game's actors need: it flips, recolours, turns and collides. Package sheet loads them from files,
// and package tilemap draws scrolling layers of them.
// A [DrawList] collects a frame's blits and draws them in order, faster than one by one. An [Expander] turns the
// finished frame into 32-bit pixels for a window.
//
// X grows to the right and y down. Rectangles include Min and exclude Max, as in package image, and one whose Max is not
// beyond its Min is empty. Angles are in degrees, clockwise. Every operation is clipped to its destination, and unless it says
// otherwise none allocates once it has been run with the same sprites.
// Only one goroutine at a time may draw on a pixel; any number may draw from a source.
package gfx

import "github.com/panzer8/panzer8/gfx/internal/raster"

// CodePath names the loops that this build uses on this processor: "portable", "AVX2" or "AVX-512".
// The build tag purego leaves all assembly out.
func CodePath() string { return raster.Best().String() }
