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

	// A helper has an account of the time that it saves and loses. When it is overdrawn, the helper sits out
	// many times its debt, which keeps what it can lose on a busy machine to a few percent.
	mostCredit, mostDebt = 5 * time.Millisecond, time.Millisecond
	sitOutFactor         = 20
	longestSitOut        = time.Second
	costOfWaking         = 20 * time.Microsecond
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

	account      time.Duration
	sitsOutUntil time.Time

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
	if h == nil || rows < minSharedRows || time.Now().Before(h.sitsOutUntil) {
		job.doBand(0, rows)
		return
	}
	h.book(h.split(job, rows))
}

func (h *Helper) book(saved time.Duration) {
	if h.account = min(h.account+saved, mostCredit); h.account < -mostDebt {
		h.sitsOutUntil, h.account = time.Now().Add(min(-h.account*sitOutFactor, longestSitOut)), 0
	}
}

// split does a job in halves, and returns how much faster that was than one after the other.
func (h *Helper) split(job bandJob, rows int) (saved time.Duration) {
	start := time.Now()
	h.job, h.rows = job, rows
	h.done.Store(false)
	h.offered.Store(true)
	h.wake()
	job.doBand(0, rows/2)
	own := time.Since(start)
	if h.offered.Swap(false) {
		job.doBand(rows/2, rows)
		return -costOfWaking
	}
	for waiting := time.Now(); !h.done.Load(); {
		if time.Since(waiting) > linger {
			runtime.Gosched() // the helper may have lost its core
		}
	}
	return 2*min(own, h.helped) - time.Since(start) // the longer half may have been interrupted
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

// help looks for work before it looks at the clock, so that a helper which is slow to start still does what it was woken for.
func (h *Helper) help() {
	for idleSince := time.Now(); ; {
		if h.offered.Load() && h.offered.Swap(false) {
			start := time.Now()
			h.job.doBand(h.rows/2, h.rows)
			h.helped = time.Since(start)
			h.done.Store(true)
			idleSince = time.Now()
		} else if time.Since(idleSince) >= linger {
			break
		}
	}
	h.awake.Store(false)
}
