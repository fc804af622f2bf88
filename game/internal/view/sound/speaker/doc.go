// Package speaker plays a mixer's stream on the default audio device, through SDL2. Built without cgo, it says why it cannot.
package speaker
