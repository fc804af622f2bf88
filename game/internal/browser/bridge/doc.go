// Package bridge reaches the global "panzer8", in which the page's start.js leaves what the game needs of it.
// It is empty on other systems.
package bridge
