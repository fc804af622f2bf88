// Package page is the game's side of its web page, whose scripts lie in the folder static beside this one.
// It is empty on other systems.
package page
