// Package peers draws the scene with the C libraries that a user would pick instead. It needs cgo and the build tag peers.
//
// Each peer gets its sprites cropped and converted beforehand, and a ready array of blits for each frame.
// A frame is one call into C, so cgo costs it nothing worth measuring.
package peers
