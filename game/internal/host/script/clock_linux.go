package script

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime is the processor time that this thread has used, so that a busy machine is not held against a script.
func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // fails only for a clock that Linux lacks
	return time.Duration(used.Nano())
}
