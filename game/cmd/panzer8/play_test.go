//go:build cgo

package main_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

const oneManta = `game.unit_spawnlist = "1"`

func TestATankDrivesWhereItIsSent(t *testing.T) {
	g := newGame(t)
	program := g.start([]string{oneManta}, "--map", "Two clans", "--bots", "1")
	g.AwaitWindow("panzer8")
	g.awaitBattle()

	g.Click(middle)
	g.awaitColor("the selection frame", field, g.colors.Named.UnitBlue, 60)
	goal := middle.Add(image.Pt(3*terrain.TileSize, 2*terrain.TileSize))
	g.Click(goal)
	g.awaitColor("the tank's health bar at the goal", image.Rect(-20, 14, 20, 20).Add(goal), g.colors.Named.Green, 70)

	program.Signal(os.Interrupt)
	assert.Zero(t, program.Wait())
}

// The map is changed to start the player in an outpost, and to have only one more, whose pad is in sight. The round is won
// by a tank that the first outpost builds and sends to its rally point on that pad.
func TestFromTheMenuThroughCaptureAndProductionToTheResult(t *testing.T) {
	g := newGame(t)
	level, err := g.set.Level("Bullet Hole")
	require.NoError(t, err)
	home := level.Outposts[0]
	annex := terrain.Outpost{Location: home.Location.Add(terrain.Tile{X: -8, Y: 4})}
	spawn := home.Exit()
	mod := t.TempDir()
	g.write(filepath.Join(mod, "maps/Bullet Hole.spn"), "SpawnCount: 1", location(spawn))
	g.write(filepath.Join(mod, "maps/Bullet Hole.opt"), "ObjectiveCount: 2",
		"Name: Home", location(home.Location), "Name: Annex", location(annex.Location))
	onScreen := func(tile terrain.Tile) image.Point { return image.Point(tile.Centre().Sub(spawn.Centre())).Add(middle) }
	named := g.colors.Named

	program := g.start([]string{
		oneManta, `skirmish.map = "Bullet Hole"`, `skirmish.bots = ""`, "game.occupationpercentage = 100", "server.resulttime = 600",
	}, "--data", mod)
	g.AwaitWindow("panzer8")
	g.Await("the main menu", func(screen *image.RGBA) bool { return screen.RGBAAt(middle.X, middle.Y) != screen.RGBAAt(0, 0) })
	g.Key("Return")
	g.awaitBattle()

	g.Key("Prior", "Prior", "Prior", "e")
	g.Click(onScreen(home.PadCentre()))
	g.awaitColor("an outpost of ours on the minimap", minimap, named.Red, 40)

	factory := onScreen(home.Location.Add(terrain.Tile{X: -3, Y: -2}))
	g.Drag(factory, onScreen(annex.PadCentre()))
	g.Click(factory)
	g.awaitColor("the production window's bars", field, named.Red, 1000)
	g.Click(factory.Add(image.Pt(0, 60)))

	program.AwaitOutput("winner=Player")
	g.awaitColor("the winner's banner", field, named.DarkGreen, 5000)
	g.awaitColor("the sheet of the result", field, named.White, 30000)
}

func location(tile terrain.Tile) string { return fmt.Sprintf("Location: %d %d", tile.X, tile.Y) }
