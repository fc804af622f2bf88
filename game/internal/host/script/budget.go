package script

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	tickInstructions = 50_000 // about a tenth of a tick
	loadInstructions = 2_000_000
	hostCallCost     = 200
	longestString    = 16 << 10

	// Instructions are counted, so that a script behaves the same on any machine. The clock catches those that are slow by
	// themselves. Unused time is saved up, so that a hiccup of the machine is not held against the script.
	tickTime  = 5 * time.Millisecond
	savedTime = 250 * time.Millisecond

	// Each tick earns one line of chat or log. More would fill the players' queues and disconnect them.
	savedLines = 200
	lineLength = 150
)

var (
	errOverBudget = errors.New("script ran for too long")
	errTalkative  = errors.New("script says too much")
	errLongString = fmt.Errorf("string longer than %d KiB", longestString>>10)
)

// budget stops a script that takes more than its share. It poses as a context because the interpreter calls Done before each
// instruction, and offers no other hook.
type budget struct {
	context.Context
	state  *lua.LState
	memory memory

	instructions int
	lines        int
	time         time.Duration

	steps    uint
	mark     time.Duration // threadTime when it was last paid for
	deadline time.Time     // time cannot run out before this
	err      error         // holds until the call ends, whatever pcall catches
	closed   chan struct{}
}

func newBudget(state *lua.LState) *budget {
	b := &budget{Context: context.Background(), state: state, memory: newMemory(state), lines: savedLines, closed: make(chan struct{})}
	close(b.closed)
	return b
}

// grantLoad pays for running a file.
func (b *budget) grantLoad() { b.instructions, b.time = loadInstructions, savedTime }

// grantTick pays for one command, or for all that runs in one tick.
func (b *budget) grantTick() {
	b.instructions = tickInstructions
	b.time = min(max(b.time, 0)+tickTime, savedTime)
	b.lines = min(b.lines+1, savedLines)
}

func (b *budget) spent() bool { return b.instructions < 0 || b.time < 0 || b.memory.exceeded }

// charge holds a call into Lua to what is left.
func (b *budget) charge(call func() error) error {
	if b.memory.exceeded {
		return errMemory
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	b.mark, b.deadline, b.err = threadTime(), time.Now().Add(b.time), nil
	b.memory.resume()
	err := call()
	b.memory.pause()
	b.payForTime()
	return err
}

// payForTime reports whether any time is left. It is too slow to call before the deadline.
func (b *budget) payForTime() bool {
	now := threadTime()
	b.time -= now - b.mark
	b.mark, b.deadline = now, time.Now().Add(b.time)
	return b.time >= 0
}

// speech pays for a text that goes to players or to the log.
func (b *budget) speech(l *lua.LState, text string) string {
	lines := 1 + len(text)/lineLength + strings.Count(text, "\n")
	if lines > b.lines {
		raise(l, errTalkative)
	}
	b.lines -= lines
	return text
}

func (b *budget) Err() error { return b.err }

func (b *budget) Done() <-chan struct{} {
	b.instructions--
	if b.steps++; b.steps%8 == 0 && b.err == nil {
		b.err = b.inspect()
	}
	if b.err != nil {
		return b.closed
	}
	return nil
}

// inspect also looks at the running function's registers, where every string that is being built passes.
func (b *budget) inspect() error {
	for i := range b.state.GetTop() {
		if text, ok := b.state.Get(i + 1).(lua.LString); ok {
			if len(text) > longestString {
				return errLongString
			}
			b.instructions -= len(text) >> 8
		}
	}
	if b.steps%64 == 0 && b.memory.check() {
		return errMemory
	}
	if b.instructions < 0 || time.Now().After(b.deadline) && !b.payForTime() {
		return errOverBudget
	}
	return nil
}
