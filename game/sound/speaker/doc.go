// Package speaker plays a mixer's stream on the default audio device, through SDL2, or in a browser through Web Audio.
//
// Open fails on a machine without sound, and in a desktop program built without cgo. A game can go on regardless: its mixer is just not heard.
package speaker
