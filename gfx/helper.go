package gfx

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// minSharedRows is the height below which a job is over before a second core could help.
	minSharedRows = 128
	// linger is how long a helper stays awake for more work. Waking a core takes about as long.
	linger = 100 * time.Microsecond
	// After so many jobs in a row on which it saved no time, a helper sits out some jobs.
	maxFailures, jobsToSitOut = 4, 100
)

// Helper lends a second core to draw lists and expanders. Give the same one to all that are used by one goroutine.
// Its zero value is ready, and it needs no closing: its goroutine ends a moment after the work does.
//
// The helper always gets the lower half of the rows, so that they stay in its cache from drawing to expanding and from
// frame to frame. If it has not begun when the caller is done with the upper half, the caller goes on without it.
// Where it saves no time, as on a busy machine, it is left out for a while.
type Helper struct {
	job    bandJob
	rows   int
	helped time.Duration // how long the helper took over its half

	failures, sittingOut int

	offered atomic.Bool // the lower half waits for whoever takes it first
	done    atomic.Bool
	awake   atomic.Bool
	start   func() // made once, so that waking allocates nothing
}

// A bandJob is work on a surface that can be done a band of rows at a time, in any order.
type bandJob interface {
	doBand(top, bottom int)
}

// share does a job of some rows, and returns when it is done. With a nil helper the caller does it all.
func (h *Helper) share(job bandJob, rows int) {
	switch {
	case h == nil || rows < minSharedRows:
		job.doBand(0, rows)
	case h.sittingOut > 0:
		h.sittingOut--
		job.doBand(0, rows)
	case h.split(job, rows):
		h.failures = 0
	default:
		if h.failures++; h.failures == maxFailures {
			h.failures, h.sittingOut = 0, jobsToSitOut
		}
	}
}

// split does a job in halves, and reports whether that was faster than one after the other.
func (h *Helper) split(job bandJob, rows int) (paid bool) {
	start := time.Now()
	h.job, h.rows = job, rows
	h.done.Store(false)
	h.offered.Store(true)
	h.wake()
	job.doBand(0, rows/2)
	if h.offered.Swap(false) {
		job.doBand(rows/2, rows)
		return false
	}
	for waiting := time.Now(); !h.done.Load(); {
		if time.Since(waiting) > linger {
			runtime.Gosched() // the helper may have lost its core
		}
	}
	return time.Since(start) < 2*h.helped
}

func (h *Helper) wake() {
	if h.awake.Swap(true) {
		return
	}
	if h.start == nil {
		h.start = h.help
	}
	go h.start()
	// The scheduler holds the newest goroutine back for the core that started it. This one takes that place.
	go func() {}()
}

func (h *Helper) help() {
	for idleSince := time.Now(); time.Since(idleSince) < linger; {
		if h.offered.Load() && h.offered.Swap(false) {
			start := time.Now()
			h.job.doBand(h.rows/2, h.rows)
			h.helped = time.Since(start)
			h.done.Store(true)
			idleSince = time.Now()
		}
	}
	h.awake.Store(false)
}
