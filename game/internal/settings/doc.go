// Package settings holds everything that a player or an admin can set, and the config file that stores it.
//
// A setting is a plain field of [Settings], declared once beside its section with its key, default, range and help. The
// config file, the --set flag, the console, Lua and the manual all work from those declarations.
package settings
