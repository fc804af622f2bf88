// Tournament lets the bot levels play each other on every map, from both slots and with default settings, and prints the table.
package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/unit"
)

type tournament struct {
	Data    []string `help:"Data to play with, as for panzer8." sep:"none"`
	Map     []string `help:"Play only this map; may be repeated." sep:"none"`
	Seed    uint64   `help:"Seed of every match." default:"1"`
	Minutes int      `help:"Game minutes after which a match is unfinished." default:"60"`
}

// pairing is the levels in slots 0 and 1.
type pairing [2]rules.Difficulty

// result is how one match ended.
type result struct {
	finished bool
	winner   rules.Difficulty
	ticks    unit.Tick
	err      error
}

func main() {
	var t tournament
	command := kong.Parse(&t)
	command.FatalIfErrorf(t.run())
}

func (t *tournament) run() error {
	set, err := data.Open(data.Options{Paths: t.Data, Bare: true})
	if err != nil {
		return err
	}
	defer set.Close()
	if len(t.Map) == 0 {
		t.Map = set.MapNames()
	}
	pairings := []pairing{{rules.Hard, rules.Easy}, {rules.Easy, rules.Hard}, {rules.Hard, rules.Normal}, {rules.Normal, rules.Hard}}

	// Matches run on all cores, and their results come out in order.
	results := make(chan chan result, runtime.GOMAXPROCS(0)-1)
	go func() {
		for _, mapName := range t.Map {
			for _, levels := range pairings {
				pending := make(chan result, 1)
				results <- pending
				go func() { pending <- t.play(set, mapName, levels) }()
			}
		}
	}()
	return printTable(t.Map, pairings, func() result { return <-<-results })
}

func (t *tournament) play(set *data.Set, mapName string, levels pairing) result {
	m, err := match.New(set, server.Options{Settings: settings.Defaults(), Map: mapName, Seed: t.Seed})
	if err != nil {
		return result{err: err}
	}
	defer m.Close()
	if err := m.AddBots(levels[:]); err != nil {
		return result{err: err}
	}
	seen := m.AddObserver(client.Options{}).World
	report, err := m.Simulate(context.Background(), seen, unit.Tick(t.Minutes)*unit.Minute, nil)
	if report.Winner == nil {
		return result{err: err}
	}
	return result{finished: true, winner: levels[seen.Winner], ticks: report.Ticks}
}

func printTable(maps []string, pairings []pairing, next func() result) (failures error) {
	cell := func(text string) { fmt.Printf("%-20s", text) }
	cell("Map")
	for _, p := range pairings {
		cell(fmt.Sprint(p[0], " - ", p[1]))
	}
	won, finished := make([]int, len(pairings)), make([]int, len(pairings))
	for _, mapName := range maps {
		fmt.Println()
		cell(mapName)
		for column := range pairings {
			r := next()
			if failures = errors.Join(failures, r.err); !r.finished {
				cell("unfinished")
				continue
			}
			cell(fmt.Sprintf("%s in %d:%02d", r.winner, r.ticks/unit.Minute, r.ticks%unit.Minute/unit.Second))
			if finished[column]++; r.winner == rules.Hard {
				won[column]++
			}
		}
	}
	fmt.Println()
	cell("Won by hard")
	for column := range pairings {
		cell(fmt.Sprintf("%d of %d finished", won[column], finished[column]))
	}
	fmt.Println()
	return failures
}
