// Command refresh measures anew what docs/performance.md reports, and rewrites its tables and its chart.
// Run it from the top of the repository, on a quiet machine with the C peers' libraries installed.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
)

const (
	page, chart = "docs/performance.md", "docs/sweep.png"
	begin, end  = "<!-- measured -->\n", "<!-- /measured -->"
	// A shared host is busy for many seconds at a time, which rounds within one run cannot even out.
	runsPerBuild = 5
)

func main() {
	if err := refresh(); err != nil {
		log.Fatal(err)
	}
}

func refresh() error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, hasBegin := strings.Cut(string(text), begin)
	_, after, hasEnd := strings.Cut(rest, end)
	if !hasBegin || !hasEnd {
		return fmt.Errorf("%s lacks the marks %q and %q", page, begin, end)
	}
	var standard, portable []*report.Report
	for range runsPerBuild {
		standardRun, standardErr := measureBuild("peers")
		portableRun, portableErr := measureBuild("peers,purego")
		if err := errors.Join(standardErr, portableErr); err != nil {
			return err
		}
		standard, portable = append(standard, standardRun), append(portable, portableRun)
	}
	if _, err := p8bench("peers", "--sweep", "--chart", chart); err != nil {
		return err
	}
	return os.WriteFile(page, []byte(before+begin+tables(standard, portable)+end+after), 0o644)
}

// measureBuild times every part with 100 tanks, and the tanks alone with 1,000.
func measureBuild(tags string) (*report.Report, error) {
	hundred, err := p8bench(tags, "--time", "12s")
	if err != nil {
		return nil, err
	}
	thousand, err := p8bench(tags, "--time", "3s", "--tanks", "1000", "--parts", "tanks")
	if err != nil {
		return nil, err
	}
	hundred.Results = append(hundred.Results, thousand.Results...)
	return hundred, nil
}

func p8bench(tags string, args ...string) (*report.Report, error) {
	command := exec.Command("go", append([]string{"run", "-tags", tags, "./tools/p8bench", "--json"}, args...)...)
	command.Stderr = os.Stderr
	log.Print(strings.Join(command.Args, " "))
	output, err := command.Output()
	if err != nil {
		return nil, err
	}
	summary := new(report.Report)
	return summary, json.Unmarshal(output, summary)
}
