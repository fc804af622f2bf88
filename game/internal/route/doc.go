// Package route finds ways over a map's ground, and places for formations on it.
package route
