// Command refresh measures anew what docs/performance.md reports, and rewrites its tables and its chart.
// A path that the processor lacks keeps its figures.
// Run it from the top of the repository, on a quiet machine with the C peers' libraries installed.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
)

const (
	page, chart = "docs/performance.md", "docs/sweep.png"
	// A shared host is busy for many seconds at a time, which rounds within one run cannot even out.
	runsPerPath = 5
)

func main() {
	if err := refresh(); err != nil {
		log.Fatal(err)
	}
}

func refresh() error {
	var paths []string
	for _, path := range []string{"portable", "avx2", "avx512", "vbmi"} {
		if new(gfx.Surface).UseLoops(path) == nil {
			paths = append(paths, path)
		}
	}
	runs := map[string][]run{}
	for range runsPerPath {
		for _, path := range paths {
			measured, err := measure(path)
			if err != nil {
				return err
			}
			runs[path] = append(runs[path], measured)
		}
	}
	if _, err := p8bench("--sweep", "--chart", chart); err != nil {
		return err
	}
	blocks := map[string]string{"times": timesTable(runs[paths[len(paths)-1]])}
	for _, path := range paths {
		blocks[path] = ratiosTable(runs[path])
	}
	return rewrite(page, blocks)
}

// rewrite replaces what lies between the marks of each named block.
func rewrite(file string, blocks map[string]string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text := string(content)
	for name, block := range blocks {
		begin, end := "<!-- measured "+name+" -->\n", "<!-- /measured -->"
		before, rest, _ := strings.Cut(text, begin)
		_, after, found := strings.Cut(rest, end)
		if !found {
			return fmt.Errorf("%s lacks the marks %q and %q", file, begin, end)
		}
		text = before + begin + block + end + after
	}
	return os.WriteFile(file, []byte(text), 0o644)
}

// A run is a report for each setting.
type run [settings]*report.Report

type setting int

const (
	standard setting = iota
	crowded
	large
	settings
)

func measure(path string) (measured run, err error) {
	for setting, args := range [settings][]string{
		standard: {"--time", "7s"},
		crowded:  {"--time", "2s", "--parts", "tanks", "--tanks", "1000"},
		large:    {"--time", "2s", "--parts", "frame", "--size", "1920x1080"},
	} {
		if measured[setting], err = p8bench(append(args, "--path", path)...); err != nil {
			return run{}, err
		}
	}
	return measured, nil
}

func p8bench(args ...string) (*report.Report, error) {
	command := exec.Command("go", append([]string{"run", "-tags", "peers", "./tools/p8bench", "--json"}, args...)...)
	command.Stderr = os.Stderr
	log.Print(strings.Join(command.Args, " "))
	output, err := command.Output()
	if err != nil {
		return nil, err
	}
	summary := new(report.Report)
	return summary, json.Unmarshal(output, summary)
}
