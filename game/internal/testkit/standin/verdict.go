package standin

import (
	"errors"
	"fmt"
	"sync"
)

var errFault = errors.New("NetPanzer 0.9.1 would not take this")

func faultf(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errFault, fmt.Sprintf(format, args...))
}

// verdict is what one stand-in has found. Its methods may be called from any goroutine.
type verdict struct {
	mu    sync.Mutex
	fault error
	heard map[kind]int
}

// Fault returns why the real program would have kicked its peer or crashed, or nil. A peer that hangs up is no fault.
func (v *verdict) Fault() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.fault
}

// Heard returns how many messages of a class and id have come from the peer, in batches or not.
func (v *verdict) Heard(class, id byte) int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.heard[message{class, id}.kind()]
}

func (v *verdict) count(frame message) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.heard == nil {
		v.heard = map[kind]int{}
	}
	for _, m := range frame.items() {
		v.heard[m.kind()]++
	}
}

func (v *verdict) end(err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.fault == nil && errors.Is(err, errFault) {
		v.fault = err
	}
}
