package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// A comparison is panzer8 against the fastest of some peers.
type comparison struct {
	title   string
	part    scene.Part
	setting setting
	peers   []string
	floors  floors
}

// floors are the least ratios that the project accepts, on each path. A floor of 0 is none.
type floors struct{ portable, avx2, avx512 float64 }

func (f floors) on(path string) float64 {
	return map[string]float64{"portable": f.portable, "avx2": f.avx2, "avx512": f.avx512, "vbmi": f.avx512}[path]
}

func comparisons() []comparison {
	allegro, anyPeer := []string{"allegro4"}, []string{"allegro4", "sdl2-8bit", "sdl2-32bit"}
	return []comparison{
		{"`tanks`, 100", scene.Tanks, standard, allegro, floors{5, 7, 8}},
		{"`live`", scene.Live, standard, allegro, floors{4.5, 6, 7}},
		{"`tanks`, 1,000", scene.Tanks, crowded, allegro, floors{4, 5, 6}},
		{"`bodies`", scene.Bodies, standard, []string{"sdl2-8bit"}, floors{3, 3.8, 4.2}},
		{"`terrain`", scene.Terrain, standard, allegro, floors{2.2, 3, 3}},
		{"`effects`", scene.Effects, standard, allegro, floors{1.3, 2.3, 2.5}},
		{"`expand`", scene.Expand, standard, anyPeer, floors{}},
		{"`frame`", scene.Frame, standard, anyPeer, floors{2.2, 3.5, 4}},
		{"`frame`, 1920 x 1080", scene.Frame, large, anyPeer, floors{2.2, 3.5, 4}},
		{"`parallax`", scene.Parallax, standard, allegro, floors{2, 2, 2}},
	}
}

// least returns the time of the fastest of some contenders on a part, or infinity if none of them draws it.
func (r run) least(setting setting, part scene.Part, contenders ...string) float64 {
	least := math.Inf(1)
	for _, result := range r[setting].Results {
		if result.Part == part && slices.Contains(contenders, result.Contender) {
			least = min(least, result.NsPerFrame)
		}
	}
	return least
}

func (c comparison) row(runs []run) string {
	var ratios, times []float64
	for _, r := range runs {
		ours := r.least(c.setting, c.part, contender.Panzer8)
		ratios, times = append(ratios, r.least(c.setting, c.part, c.peers...)/ours), append(times, ours)
	}
	peer, verdict := "the fastest", ""
	if len(c.peers) == 1 {
		peer = "`" + c.peers[0] + "`"
	}
	if floor := c.floors.on(runs[0][standard].Path); median(ratios) < floor {
		verdict = fmt.Sprintf("%g, missed", floor)
	} else if floor > 0 {
		verdict = fmt.Sprint(floor)
	}
	return fmt.Sprintf("| %s | %s | **%.2f** (%.2f to %.2f) | %s | %.0f |\n",
		c.title, peer, median(ratios), slices.Min(ratios), slices.Max(ratios), verdict, median(times)/1e3)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// ratiosTable sums up the runs of one path.
func ratiosTable(runs []run) string {
	var text strings.Builder
	first := runs[0][standard]
	fmt.Fprintf(&text, "%s with %d cores, %s, %d runs.\n\n", first.CPU, first.Cores, first.Go, len(runs))
	text.WriteString("| Part | Peer | Times as fast | Floor | µs a frame |\n|---|---|--:|--:|--:|\n")
	for _, c := range comparisons() {
		text.WriteString(c.row(runs))
	}
	return text.String()
}

// timesTable gives every contender's times in the runs of one path.
func timesTable(runs []run) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Microseconds a frame with 100 tanks, in the runs of `%s`:\n\n| Contender |", runs[0][standard].Path)
	for _, part := range scene.Parts() {
		fmt.Fprintf(&text, " `%s` |", part)
	}
	text.WriteString(" `frame`, 1920 x 1080 |\n|---|" + strings.Repeat("--:|", len(scene.Parts())+1) + "\n")
	for _, name := range []string{
		contender.Panzer8, contender.Panzer8OneCore, contender.Panzer8TwoCores,
		"allegro4", "sdl2-8bit", "sdl2-32bit", "span-copy", "image-draw", "memcpy", "fill",
	} {
		fmt.Fprintf(&text, "| `%s` |", name)
		for _, part := range scene.Parts() {
			text.WriteString(timeCell(runs, standard, part, name))
		}
		text.WriteString(timeCell(runs, large, scene.Frame, name) + "\n")
	}
	return text.String()
}

func timeCell(runs []run, setting setting, part scene.Part, name string) string {
	var times []float64
	for _, r := range runs {
		times = append(times, r.least(setting, part, name))
	}
	if math.IsInf(median(times), 1) {
		return " |"
	}
	return fmt.Sprintf(" %.0f |", median(times)/1e3)
}
