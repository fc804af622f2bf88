package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// A comparison is one of our contenders against the fastest of some peers. A floor of 0 is none.
type comparison struct {
	title                        string
	part                         scene.Part
	tanks                        int
	ours                         string
	peers                        []string
	standardFloor, portableFloor float64
}

func comparisons() []comparison {
	allegro, anyPeer := []string{"allegro4"}, []string{"allegro4", "sdl2-8bit", "sdl2-32bit"}
	return []comparison{
		{"`tanks`, 100", scene.Tanks, 100, contender.Panzer8, allegro, 7, 5},
		{"`tanks`, 1,000", scene.Tanks, 1000, contender.Panzer8, allegro, 5, 3.5},
		{"`bodies`", scene.Bodies, 100, contender.Panzer8, []string{"sdl2-8bit"}, 3.5, 2.4},
		{"`terrain`", scene.Terrain, 100, contender.Panzer8, allegro, 4.5, 3.5},
		{"`effects`", scene.Effects, 100, contender.Panzer8, allegro, 1.5, 1.3},
		{"`expand`", scene.Expand, 100, contender.Panzer8, anyPeer, 0, 0},
		{"`frame`", scene.Frame, 100, contender.Panzer8, anyPeer, 3, 2.5},
		{"`frame`, one core", scene.Frame, 100, contender.Panzer8OneCore, anyPeer, 0, 0},
	}
}

// ratio returns the table's cell for one run, and the peer that was fastest in it.
func (c comparison) ratio(run *report.Report, floor float64) (cell, peer string) {
	least := math.Inf(1)
	for _, name := range c.peers {
		if result, found := run.Find(c.part, name, c.tanks); found && result.NsPerFrame < least {
			least, peer = result.NsPerFrame, name
		}
	}
	ours, _ := run.Find(c.part, c.ours, c.tanks)
	ratio := least / ours.NsPerFrame
	switch {
	case floor == 0:
		return fmt.Sprintf("%.1f", ratio), peer
	case ratio < floor:
		return fmt.Sprintf("%.2f (misses %g)", ratio, floor), peer
	default:
		return fmt.Sprintf("**%.1f** (%g)", ratio, floor), peer
	}
}

func tables(standard, portable *report.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Measured on %s with %d cores, built with %s, at %dx%d.\n\n",
		standard.CPU, standard.Cores, standard.Go, standard.Width, standard.Height)
	text.WriteString("How many times as fast as the peer panzer8 is, with the project's floor in brackets:\n\n")
	fmt.Fprintf(&text, "| Part | Peer | Default build (%s) | `-tags purego` |\n|---|---|--:|--:|\n", standard.CodePath)
	for _, c := range comparisons() {
		standardCell, peer := c.ratio(standard, c.standardFloor)
		portableCell, portablePeer := c.ratio(portable, c.portableFloor)
		if portablePeer != peer {
			portableCell += " against `" + portablePeer + "`"
		}
		fmt.Fprintf(&text, "| %s | `%s` | %s | %s |\n", c.title, peer, standardCell, portableCell)
	}
	text.WriteString("\nMicroseconds a frame in the default build, with 100 tanks:\n\n")
	writeTimes(&text, standard)
	return text.String()
}

func writeTimes(text *strings.Builder, run *report.Report) {
	text.WriteString("| Contender |")
	for _, part := range scene.Parts() {
		fmt.Fprintf(text, " `%s` |", part)
	}
	text.WriteString("\n|---|" + strings.Repeat("--:|", len(scene.Parts())) + "\n")
	names := []string{contender.Panzer8, contender.Panzer8OneCore, "allegro4", "sdl2-8bit", "sdl2-32bit", "span-copy", "image-draw", "memcpy"}
	for _, name := range names {
		fmt.Fprintf(text, "| `%s` |", name)
		for _, part := range scene.Parts() {
			if result, found := run.Find(part, name, 100); found {
				fmt.Fprintf(text, " %.0f", result.NsPerFrame/1e3)
			}
			text.WriteString(" |")
		}
		text.WriteString("\n")
	}
}
