package main

import (
	"fmt"
	"math"
	"slices"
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

// ratio returns how many times as fast as its fastest peer our contender was in one run.
func (c comparison) ratio(run *report.Report) float64 {
	least := math.Inf(1)
	for _, name := range c.peers {
		if result, found := run.Find(c.part, name, c.tanks); found {
			least = min(least, result.NsPerFrame)
		}
	}
	ours, _ := run.Find(c.part, c.ours, c.tanks)
	return least / ours.NsPerFrame
}

func (c comparison) cell(runs []*report.Report, floor float64) string {
	var ratios []float64
	for _, run := range runs {
		ratios = append(ratios, c.ratio(run))
	}
	middle := median(ratios)
	cell := fmt.Sprintf("**%.2f** (%.2f to %.2f)", middle, slices.Min(ratios), slices.Max(ratios))
	switch {
	case floor == 0:
		return cell + " |"
	case middle < floor:
		return fmt.Sprintf("%s | %g, missed", cell, floor)
	default:
		return fmt.Sprintf("%s | %g", cell, floor)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func tables(standard, portable []*report.Report) string {
	var text strings.Builder
	first := standard[0]
	fmt.Fprintf(&text, "Measured on %s with %d cores, built with %s, at %dx%d. Figures are medians of %d runs.\n\n",
		first.CPU, first.Cores, first.Go, first.Width, first.Height, len(standard))
	text.WriteString("How many times as fast as the peer panzer8 is, with the worst and the best run, and the project's floor:\n\n")
	fmt.Fprintf(&text, "| Part | Peer | Default build (%s) | Floor | `-tags purego` | Floor |\n", first.CodePath)
	text.WriteString("|---|---|--:|--:|--:|--:|\n")
	for _, c := range comparisons() {
		peer := "the fastest"
		if len(c.peers) == 1 {
			peer = "`" + c.peers[0] + "`"
		}
		fmt.Fprintf(&text, "| %s | %s | %s | %s |\n", c.title, peer, c.cell(standard, c.standardFloor), c.cell(portable, c.portableFloor))
	}
	text.WriteString("\nMicroseconds a frame in the default build, with 100 tanks:\n\n")
	writeTimes(&text, standard)
	return text.String()
}

func writeTimes(text *strings.Builder, runs []*report.Report) {
	text.WriteString("| Contender |")
	for _, part := range scene.Parts() {
		fmt.Fprintf(text, " `%s` |", part)
	}
	text.WriteString("\n|---|" + strings.Repeat("--:|", len(scene.Parts())) + "\n")
	names := []string{contender.Panzer8, contender.Panzer8OneCore, "allegro4", "sdl2-8bit", "sdl2-32bit", "span-copy", "image-draw", "memcpy"}
	for _, name := range names {
		fmt.Fprintf(text, "| `%s` |", name)
		for _, part := range scene.Parts() {
			var times []float64
			for _, run := range runs {
				if result, found := run.Find(part, name, 100); found {
					times = append(times, result.NsPerFrame)
				}
			}
			if times != nil {
				fmt.Fprintf(text, " %.0f", median(times)/1e3)
			}
			text.WriteString(" |")
		}
		text.WriteString("\n")
	}
}
