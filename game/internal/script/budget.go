package script

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	tickInstructions = 50_000 // about a tenth of a tick
	loadInstructions = 2_000_000
	hostCallCost     = 200
	longestString    = 64 << 10

	// Instructions are counted, so that a script behaves the same on any machine. The clock only catches those few
	// instructions that can be slow by themselves.
	longestCall = 500 * time.Millisecond
)

var (
	errOverBudget = errors.New("script ran for too long")
	errLongString = fmt.Errorf("string longer than %d KiB", longestString>>10)
)

// Without this, t[6e7] = 1 allocates a gigabyte. The library offers no such limit for a single state.
func init() { lua.MaxArrayIndex = 1 << 16 }

// budget stops a script that runs for too long. It poses as a context because the interpreter calls Done before each
// instruction, and offers no other hook.
type budget struct {
	context.Context
	state    *lua.LState
	left     int
	steps    uint
	deadline time.Time
	err      error
	closed   chan struct{}
}

func newBudget(state *lua.LState) *budget {
	b := &budget{Context: context.Background(), state: state, closed: make(chan struct{})}
	close(b.closed)
	return b
}

func (b *budget) refill(instructions int) { b.left = instructions }
func (b *budget) spend(instructions int)  { b.left -= instructions }
func (b *budget) startClock()             { b.deadline, b.err = time.Now().Add(longestCall), nil }
func (b *budget) Err() error              { return b.err }

func (b *budget) Done() <-chan struct{} {
	b.spend(1)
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
			b.spend(len(text) >> 8)
		}
	}
	if b.left < 0 || time.Now().After(b.deadline) {
		return errOverBudget
	}
	return nil
}

// guardLibraries refuses the library calls that could take gigabytes or hours in one instruction.
func (s *sandbox) guardLibraries() {
	s.guard("string", "rep", func(l *lua.LState) {
		checkLength(l, float64(len(l.CheckString(1)))*float64(l.CheckNumber(2)))
	})
	s.guard("table", "concat", func(l *lua.LState) {
		length, separator := 0, len(l.OptString(2, ""))
		l.CheckTable(1).ForEach(func(_, item lua.LValue) { length += len(lua.LVAsString(item)) + separator })
		checkLength(l, float64(length))
	})
	s.guard("string", "gsub", func(l *lua.LState) {
		if replacement, ok := l.Get(3).(lua.LString); ok {
			checkLength(l, float64(len(l.CheckString(1)))*float64(len(replacement))/16)
		}
	})
	for _, name := range []string{"find", "match", "gmatch", "gfind", "gsub"} {
		s.guard("string", name, func(l *lua.LState) {
			plain := name == "find" && l.GetTop() == 4 && l.ToBool(4)
			if !plain && worstMatch(len(l.CheckString(1)), l.CheckString(2)) > 2e7 {
				l.RaiseError("pattern could take too long on a string of this length")
			}
		})
	}
}

func (s *sandbox) guard(library, name string, check func(*lua.LState)) {
	function := s.library(library).RawGetString(name).(*lua.LFunction)
	unguarded := function.GFunction
	function.GFunction = func(l *lua.LState) int {
		check(l)
		return unguarded(l)
	}
}

func checkLength(l *lua.LState, length float64) {
	if length > longestString {
		raise(l, errLongString)
	}
}

// worstMatch bounds the ways in which a pattern can backtrack: each repetition but a last one, and an open start, may
// stop anywhere in the text, and each optional item doubles the ways.
func worstMatch(length int, pattern string) float64 {
	ways, stops := 1.0, 0
	addStop := func() {
		stops++
		ways *= float64(length+stops) / float64(stops)
	}
	if !strings.HasPrefix(pattern, "^") {
		addStop()
	}
	pattern = strings.TrimRight(pattern, ")")
	for i := 0; i < len(pattern)-1; i++ {
		switch pattern[i] {
		case '%':
			i++
		case '[':
			i += max(0, strings.IndexByte(pattern[i:], ']'))
		case '*', '+', '-':
			addStop()
		case '?':
			ways *= 2
		}
	}
	return ways
}
