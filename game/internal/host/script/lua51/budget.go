package lua51

import (
	"context"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	longestString = 16 << 10
	mostMemory    = 4 << 20

	// What one instruction buys of other work.
	bytesAllocated = 64
	bytesScanned   = 16
	itemsVisited   = 2
	itemsMoved     = 64 // in one block

	bytesPerInstruction = 8   // numbers, closures and named fields are not counted one by one
	mostRegisters       = 200 // a function that holds more values is passing a long list on
)

var (
	errOverBudget = errors.New("script ran for too long")
	errMemory     = fmt.Errorf("script holds more than %d MiB of memory, and is stopped", mostMemory>>20)
	errLongString = fmt.Errorf("string longer than %d KiB", longestString>>10)
)

// budget counts instructions and allocations. It poses as a context because the interpreter calls Done before each
// instruction, and offers no other hook.
type budget struct {
	context.Context
	state *State

	left      int   // instructions
	unweighed int   // bytes allocated since the state was last weighed
	hoarded   bool  // for good
	err       error // holds until the call ends, whatever pcall catches
	closed    chan struct{}
}

func newBudget(s *State) budget {
	b := budget{Context: context.Background(), state: s, closed: make(chan struct{})}
	close(b.closed)
	return b
}

func (b *budget) Err() error { return b.err }

func (b *budget) Done() <-chan struct{} {
	running := b.state.threads[b.state.depth-1]
	b.left -= 1 + max(0, running.GetTop()-mostRegisters)/itemsVisited
	b.unweighed += bytesPerInstruction
	if b.check() != nil {
		return b.closed
	}
	return nil
}

func (b *budget) allocate(bytes int) {
	b.unweighed += bytes
	b.left -= bytes / bytesAllocated
}

// grow pays for what a table has gained. Its array is filled one place at a time.
func (b *budget) grow(before, after *tableParts) {
	b.allocate(after.bytes() - before.bytes())
	b.left -= len(after.array) - len(before.array)
}

func (b *budget) check() error {
	if b.unweighed > mostMemory && b.err == nil {
		weight := b.state.weigh()
		b.left -= weight.visits
		if b.unweighed, b.hoarded = 0, weight.bytes > mostMemory; b.hoarded {
			b.err = errMemory
		}
	}
	if b.left < 0 && b.err == nil {
		b.err = errOverBudget
	}
	return b.err
}

// Grant adds instructions to those that are left, up to a most. An overdraft is forgiven.
func (s *State) Grant(instructions, most int) {
	s.budget.left = min(max(s.budget.left, 0)+instructions, most)
}

// Spent reports whether a call would fail at once.
func (s *State) Spent() bool { return s.budget.left < 0 || s.budget.hoarded }

// Spend pays for the work of a Go function, and raises an error in the script that cannot afford it.
func (s *State) Spend(l *lua.LState, instructions int) {
	s.budget.left -= instructions
	if err := s.budget.check(); err != nil {
		l.RaiseError("%s", err)
	}
}

// PayFor pays for a new table or string, but not for those inside it, and returns it.
func (s *State) PayFor(l *lua.LState, value lua.LValue) lua.LValue {
	switch value := value.(type) {
	case *lua.LTable:
		s.budget.allocate(newTableBytes)
		s.budget.grow(&tableParts{}, partsOf(value))
	case lua.LString:
		s.budget.allocate(valueBytes + len(value))
	}
	s.Spend(l, 1)
	return value
}

func checkLength(l *lua.LState, length int) {
	if length > longestString {
		l.RaiseError("%s", errLongString)
	}
}

func (s *State) newString(l *lua.LState, text string) lua.LValue {
	checkLength(l, len(text))
	return s.PayFor(l, lua.LString(text))
}

// newPiece copies a piece of a string, which would otherwise hold on to the whole without being weighed for it.
func (s *State) newPiece(l *lua.LState, piece string) lua.LValue {
	return s.newString(l, strings.Clone(piece))
}

// write adds to a string that is being built.
func write(l *lua.LState, to *strings.Builder, text string) {
	checkLength(l, to.Len()+len(text))
	to.WriteString(text)
}
