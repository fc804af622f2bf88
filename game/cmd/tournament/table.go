package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// column is the finished matches of one line-up.
type column struct {
	lengths []unit.Tick
	wins    [rules.Expert + 1]int
}

// printTable prints each result as it comes, and then what they add up to.
func printTable(out io.Writer, rows []row, lineUps []string, next func() result) (failures error) {
	printRow := func(title string, cell func(i int) string) {
		fmt.Fprintf(out, "%-24s", title)
		for i := range lineUps {
			fmt.Fprintf(out, "%-18s", cell(i))
		}
		fmt.Fprintln(out)
	}
	columns := make([]column, len(lineUps))
	printRow("Seed and map", func(i int) string { return lineUps[i] })
	for _, r := range rows {
		printRow(fmt.Sprint(r.seed, " ", r.mapName), func(i int) string {
			ended := next()
			if failures = errors.Join(failures, ended.err); !ended.finished {
				return "unfinished"
			}
			columns[i].lengths = append(columns[i].lengths, ended.ticks)
			columns[i].wins[ended.winner]++
			return fmt.Sprint(ended.winner, " in ", clock(ended.ticks))
		})
	}
	printRow("Finished", func(i int) string { return fmt.Sprintf("%d of %d", len(columns[i].lengths), len(rows)) })
	printRow("Median of those", func(i int) string { return columns[i].median() })
	for level := range rules.Expert + 1 {
		if slices.ContainsFunc(columns, func(c column) bool { return c.wins[level] > 0 }) {
			printRow(fmt.Sprint("Won by ", level), func(i int) string { return fmt.Sprint(columns[i].wins[level]) })
		}
	}
	return failures
}

func (c column) median() string {
	sorted := slices.Sorted(slices.Values(c.lengths))
	if len(sorted) == 0 {
		return "-"
	}
	return clock((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2)
}

func clock(ticks unit.Tick) string {
	return fmt.Sprintf("%d:%02d", ticks/unit.Minute, ticks%unit.Minute/unit.Second)
}
