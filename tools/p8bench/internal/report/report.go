// Package report holds the benchmark's results, and shows them as JSON, a table or a chart.
package report

import (
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/scene"
)

// Report is one run.
type Report struct {
	CPU      string `json:"cpu"`
	Cores    int    `json:"cores"`
	Path     string `json:"path"`      // the engine's loops: portable, avx2, avx512 or vbmi
	CodePath string `json:"code_path"` // their family of instructions, as gfx.CodePath names it
	Go       string `json:"go"`

	Data    string `json:"data"`
	Map     string `json:"map"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Seed    uint32 `json:"seed"`
	Loading Cost   `json:"loading"`

	Results []Result `json:"results"`
}

// Result is one contender on one part.
type Result struct {
	Part      scene.Part `json:"part"`
	Contender string     `json:"contender"`
	Tanks     int        `json:"tanks"`

	NsPerFrame float64 `json:"ns_per_frame"` // the median
	SpreadNs   float64 `json:"spread_ns"`    // half the distance between the quartiles
	Rounds     int     `json:"rounds"`
	Pixels     int     `json:"pixels_per_frame"`
	SHA256     string  `json:"sha256,omitempty"` // only from contenders that draw indices
	Setup      Cost    `json:"setup"`            // converting the sprites, and warming up
}

// Cost is what some work outside the timing took.
type Cost struct {
	Time  time.Duration `json:"ns"`
	Bytes int64         `json:"bytes"`
}

// Find returns a contender's result for a part with some number of tanks.
func (r *Report) Find(part scene.Part, contender string, tanks int) (Result, bool) {
	for _, result := range r.Results {
		if result.Part == part && result.Contender == contender && result.Tanks == tanks {
			return result, true
		}
	}
	return Result{}, false
}
