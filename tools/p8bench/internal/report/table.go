package report

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/panzer8/panzer8/tools/p8bench/internal/contender"
)

// WriteTable prints the run for people.
func (r *Report) WriteTable(w io.Writer) error {
	fmt.Fprintf(w, "CPU: %s, %d cores. Code path: %s. Built with %s.\n", r.CPU, r.Cores, r.Path, r.Go)
	fmt.Fprintf(w, "Scene: %dx%d, seed %d, map %s from the %s data, loaded in %v.\n\n", r.Width, r.Height, r.Seed, r.Map, r.Data, r.Loading)

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "part\ttanks\tcontender\tµs/frame\tspread\tframes/s\tMpixel/s\tpanzer8 is\tset-up\t")
	for i, result := range r.Results {
		ours, _ := r.Find(result.Part, contender.Panzer8, result.Tanks)
		ratio := fmt.Sprintf("%.2fx", result.NsPerFrame/ours.NsPerFrame)
		if result == ours {
			if ratio = ""; i > 0 {
				fmt.Fprintln(table, "\t\t\t\t\t\t\t\t\t")
			}
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%.1f\t±%.0f%%\t%.0f\t%.0f\t%s\t%v\t\n",
			result.Part, result.Tanks, result.Contender, result.NsPerFrame/1e3, 100*result.SpreadNs/result.NsPerFrame,
			1e9/result.NsPerFrame, 1e3*float64(result.Pixels)/result.NsPerFrame, ratio, result.Setup)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprint(w, `
Times are medians, without the set-up. "panzer8 is" says how many times as fast it is as the row's contender.
`)
	return err
}

func (c Cost) String() string {
	return fmt.Sprintf("%d ms, %4.1f MB", c.Time.Milliseconds(), float64(c.Bytes)/1e6)
}
