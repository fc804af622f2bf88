// Tournament lets the bot levels play each other on every map, from both slots and with default settings, and prints the table.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/bot"
	"github.com/panzer8/panzer8/game/internal/client"
	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/match"
	"github.com/panzer8/panzer8/game/internal/server"
	"github.com/panzer8/panzer8/game/unit"
)

type tournament struct {
	Data    []string `help:"Data to play with, as for panzer8." sep:"none"`
	Map     []string `help:"Play only this map; may be repeated." sep:"none"`
	Seed    uint64   `help:"Seed of every match." default:"1"`
	Minutes int      `help:"Game minutes after which a match is unfinished." default:"60"`
}

// pairing is the levels in slots 0 and 1.
type pairing [2]bot.Level

// result is how one match ended.
type result struct {
	finished bool
	winner   bot.Level
	ticks    unit.Tick
	err      error
}

func main() {
	var t tournament
	command := kong.Parse(&t)
	command.FatalIfErrorf(t.run(os.Stdout))
}

func (t *tournament) run(out io.Writer) error {
	set, err := data.Open(data.Options{Paths: t.Data, Bare: true})
	if err != nil {
		return err
	}
	defer set.Close()
	if len(t.Map) == 0 {
		t.Map = set.MapNames()
	}
	pairings := []pairing{{bot.Hard, bot.Easy}, {bot.Easy, bot.Hard}, {bot.Hard, bot.Normal}, {bot.Normal, bot.Hard}}

	results := make([]result, len(t.Map)*len(pairings))
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var matches sync.WaitGroup
	for i := range results {
		cores <- struct{}{}
		matches.Go(func() {
			results[i] = t.play(set, t.Map[i/len(pairings)], pairings[i%len(pairings)])
			<-cores
		})
	}
	matches.Wait()
	return printTable(out, t.Map, pairings, results)
}

func (t *tournament) play(set *data.Set, mapName string, levels pairing) result {
	m, err := match.New(set, server.Options{Settings: console.Defaults(), Map: mapName, Seed: t.Seed})
	if err != nil {
		return result{err: err}
	}
	defer m.Close()
	if err := m.AddBots(levels[:]); err != nil {
		return result{err: err}
	}
	seen := m.Observe(client.Options{}).World
	report, err := m.Simulate(context.Background(), seen, unit.Tick(t.Minutes)*unit.Minute, nil)
	if report.Winner == nil {
		return result{err: err}
	}
	return result{finished: true, winner: levels[seen.Winner], ticks: report.Ticks}
}

func printTable(out io.Writer, maps []string, pairings []pairing, results []result) error {
	text := "Map"
	for _, p := range pairings {
		text += fmt.Sprintf("\t%s - %s", p[0], p[1])
	}
	var failures error
	won, finished := make([]int, len(pairings)), make([]int, len(pairings))
	for i, r := range results {
		column := i % len(pairings)
		if column == 0 {
			text += "\n" + maps[i/len(pairings)]
		}
		if failures = errors.Join(failures, r.err); !r.finished {
			text += "\tunfinished"
			continue
		}
		text += fmt.Sprintf("\t%s in %d:%02d", r.winner, r.ticks/unit.Minute, r.ticks%unit.Minute/unit.Second)
		if finished[column]++; r.winner == bot.Hard {
			won[column]++
		}
	}
	text += "\nWon by hard"
	for column := range pairings {
		text += fmt.Sprintf("\t%d of %d finished", won[column], finished[column])
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	_, err := fmt.Fprintln(table, text)
	return errors.Join(failures, err, table.Flush())
}
