// Tournament lets bots play each other on every map, with default settings, and prints the table.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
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
	Bots    []string `help:"Who plays, as for panzer8; may be repeated. By default, unlike levels meet from both slots." sep:"none"`
	Seed    uint64   `help:"Seed of the first row's matches. Each row takes the next." default:"1"`
	Rounds  int      `help:"Rows for each map." default:"1"`
	Minutes int      `help:"Game minutes after which a match is unfinished." default:"60"`
}

// row is where all line-ups play once. Rows differ in their seeds, or each slot would have one temperament throughout.
type row struct {
	mapName string
	seed    uint64
}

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
	command.FatalIfErrorf(t.run(os.Stdout))
}

func (t *tournament) run(out io.Writer) error {
	if len(t.Bots) == 0 {
		t.Bots = []string{"hard,easy", "easy,hard", "hard,normal", "normal,hard", "expert,hard", "hard,expert"}
	}
	lineUps := make([][]rules.Difficulty, len(t.Bots))
	for i, text := range t.Bots {
		var err error
		if lineUps[i], err = rules.ParseBots(text); err != nil {
			return fmt.Errorf("--bots: %w", err)
		}
	}
	set, err := data.Open(data.Options{Paths: t.Data, Bare: true})
	if err != nil {
		return err
	}
	defer set.Close()
	if len(t.Map) == 0 {
		t.Map = set.MapNames()
	}
	var rows []row
	for i := range len(t.Map) * t.Rounds {
		rows = append(rows, row{t.Map[i/t.Rounds], t.Seed + uint64(i)})
	}

	// Matches run on all cores, and their results come out in order.
	results := make(chan chan result, runtime.GOMAXPROCS(0)-1)
	go func() {
		for _, r := range rows {
			for _, levels := range lineUps {
				pending := make(chan result, 1)
				results <- pending
				go func() { pending <- t.play(set, r, levels) }()
			}
		}
	}()
	return printTable(out, rows, t.Bots, func() result { return <-<-results })
}

func (t *tournament) play(set *data.Set, r row, levels []rules.Difficulty) result {
	m, err := match.New(set, server.Options{Settings: settings.Defaults(), Map: r.mapName, Seed: r.seed})
	if err != nil {
		return result{err: err}
	}
	defer m.Close()
	if err := m.AddBots(levels); err != nil {
		return result{err: err}
	}
	seen := m.AddObserver(client.Options{}).World
	report, err := m.Simulate(context.Background(), seen, unit.Tick(t.Minutes)*unit.Minute, nil)
	if report.Winner == nil {
		return result{err: err}
	}
	return result{finished: true, winner: levels[seen.Winner], ticks: report.Ticks}
}
