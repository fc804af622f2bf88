// Package unit describes NetPanzer's tanks: their profiles, how a hull steps and a turret turns, and how one is drawn.
package unit
