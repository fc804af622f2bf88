package gfx

import (
	"sync"
	"sync/atomic"
)

// bandRows is the height of a band. Lower ones would cut through more sprites, and higher ones share out less evenly.
const bandRows = 128

// A bandJob is work on a surface that can be done a band of rows at a time, in any order.
type bandJob interface {
	doBand(top, bottom int)
}

// A crew shares out the bands of a job among goroutines. Each takes the next that is free,
// so one that starts late or is held up costs nothing but its help.
type crew struct {
	job     bandJob
	rows    int
	taken   atomic.Int32
	helpers sync.WaitGroup
	help    func() // made once, so that starting a goroutine allocates nothing
}

// run does a job of some rows on up to workers goroutines, counting the caller's, and returns when it is done.
func (c *crew) run(job bandJob, rows, workers int) {
	workers = min(workers, rows/bandRows)
	if workers <= 1 {
		job.doBand(0, rows)
		return
	}
	if c.help == nil {
		c.help = func() {
			defer c.helpers.Done()
			c.work()
		}
	}
	c.job, c.rows = job, rows
	c.taken.Store(0)
	c.helpers.Add(workers - 1)
	for range workers - 1 {
		go c.help()
	}
	c.work()
	c.helpers.Wait()
}

func (c *crew) work() {
	for {
		top := int(c.taken.Add(1)-1) * bandRows
		if top >= c.rows {
			return
		}
		c.job.doBand(top, min(top+bandRows, c.rows))
	}
}
