package gfx

import (
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// A meeting is a job whose bands each wait for the other to begin, so it ends only if two goroutines share it.
type meeting struct {
	arrived sync.WaitGroup
	visits  [minSharedRows + 1]int
}

func (m *meeting) doBand(top, bottom int) {
	m.arrived.Done()
	m.arrived.Wait()
	for y := top; y < bottom; y++ {
		m.visits[y]++
	}
}

func TestHelperTakesHalfTheRowsAndThenLeaves(t *testing.T) {
	var helper Helper
	job := new(meeting)
	job.arrived.Add(2)
	helper.share(job, len(job.visits))
	for y, visits := range job.visits {
		assert.Equal(t, 1, visits, "row %d", y)
	}
	for helper.awake.Load() {
		runtime.Gosched()
	}
}

type bandCounter int

func (c *bandCounter) doBand(_, _ int) { *c++ }

func TestHelperThatNeverComesRunsIntoDebt(t *testing.T) {
	var helper Helper
	helper.awake.Store(true) // so it is never started
	var bands bandCounter
	helper.share(&bands, minSharedRows)
	assert.EqualValues(t, 2, bands)
	assert.Equal(t, -costOfWaking, helper.account)
}

func TestHelperSitsOutOnlyWhenOverdrawn(t *testing.T) {
	var helper Helper
	helper.book(time.Hour)
	helper.book(-mostCredit)
	assert.Zero(t, helper.sitsOutUntil)
	before := time.Now()
	helper.book(-time.Hour)
	assert.WithinRange(t, helper.sitsOutUntil, before.Add(longestSitOut), time.Now().Add(longestSitOut))

	helper.sitsOutUntil = time.Now().Add(time.Hour)
	var bands bandCounter
	helper.share(&bands, minSharedRows)
	assert.EqualValues(t, 1, bands)
}
