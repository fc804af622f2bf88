// Package terrain holds NetPanzer's ground: tilesets, maps, outposts and spawn points, what can be reached, and how tiles are drawn.
package terrain
