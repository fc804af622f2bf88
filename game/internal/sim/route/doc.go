// Package route finds ways over a map's ground, and places for formations on it.
//
// A way is found on two scales. The map is cut into square sectors, and each connected piece of a sector is a zone. A trip
// first gets a chain of zones, from a search over the few thousand that a large map has. It is then driven in legs: each is
// an A* search over tiles to a zone several links ahead, and is replaced before its end. So no search is larger than a few
// sectors, however far the goal, and legs cut every corner that the chain has. A short trip is one leg.
package route
