// Package console holds the game's settings, the config file that stores them, and the command line that reads and
// changes them.
//
// A setting is a plain field of [Settings], declared once beside its section with its key, default, range and help. The
// config file, the --set flag, the [Console], Lua and the manual all work from those declarations.
package console
