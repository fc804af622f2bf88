package main

import (
	"os"
	"regexp"
	"runtime"
	"time"

	"github.com/panzer8/panzer8/tools/p8bench/internal/peers"
	"github.com/panzer8/panzer8/tools/p8bench/internal/report"
)

// cpuName returns the processor's model where Linux tells it, and otherwise just its architecture.
func cpuName() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if model := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); model != nil {
		return string(model[1])
	}
	return runtime.GOARCH
}

// startCost returns a function that tells how much time has passed since, and how much more memory is held.
func startCost() func() report.Cost {
	before, start := heapBytes(), time.Now()
	return func() report.Cost {
		return report.Cost{Time: time.Since(start), Bytes: max(heapBytes()-before, 0)}
	}
}

// heapBytes collects the garbage first, which also keeps the collector out of the timing that follows.
func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc) + peers.HeapBytes()
}
