// Package lua51 makes gopher-lua behave as Lua 5.1, on a budget that no machine's speed changes.
//
// The library's compiler gets some constructs wrong, so a syntax tree is first rewritten into those that it gets right
// (rewrite_*.go). Operators that are wrong, or whose cost depends on their operands, become calls (operators.go). Most library
// functions are replaced (lib_*.go). The files in testdata hold the results of the real Lua.
package lua51

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	deepestCalls  = 1000
	deepestPcalls = 100
	mostValues    = 1 << 16 // on the stack of one thread
	failureCost   = 100
)

// Functions are Go functions by their names in Lua.
type Functions map[string]lua.LGFunction

// State is one interpreter, with the base, string, table and math libraries but no way to print or to load code. It is not
// safe for concurrent use.
type State struct {
	root      *lua.LState // holds the globals, and runs no script
	operators map[operator]*lua.LFunction
	code      code
	budget    budget
	random    *rand.PCG
	library   string     // see BlameCallersOf
	overrun   lua.LValue // the first error of this call that the budget has raised

	stringMetatable *lua.LTable

	// An error cuts every closure of its thread loose from the locals that it shares. So each protected call has a thread of
	// its own, and only what has really ended is cut loose.
	threads []*lua.LState
	depth   int // threads in use

	// Every protected call goes through one function, since a closure for each would make every tick allocate.
	entry   *lua.LFunction
	failure func(*lua.LState)
	callee  lua.LValue
	passed  []lua.LValue
}

// New returns a state with nothing to spend; see [State.Grant]. The seed is that of math.random.
func New(seed uint64) *State {
	s := &State{root: lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: deepestCalls, RegistrySize: 256, RegistryMaxSize: mostValues, RegistryGrowStep: 1024,
	})}
	s.code = code{builtins: map[string]*lua.LFunction{}, literals: map[*byte]bool{}}
	s.budget, s.random = newBudget(s), rand.NewPCG(seed, 0)
	s.makeOperators()
	s.openBase()
	s.openString()
	s.openTable()
	s.openMath()
	return s
}

// Globals returns the table _G.
func (s *State) Globals() *lua.LTable { return s.root.G.Global }

// NewTable returns a table of the given functions, if any.
func (s *State) NewTable(functions Functions) *lua.LTable {
	table := s.root.CreateTable(0, len(functions))
	s.Add(table, functions)
	return table
}

// Add puts functions into a table, in an order that makes pairs give the same in every run.
func (s *State) Add(table *lua.LTable, functions Functions) {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		table.RawSetString(name, s.root.NewFunction(functions[name]))
	}
}

// Call runs a function on what is left of the budget, and drops its results.
func (s *State) Call(function lua.LValue, args ...lua.LValue) error {
	if s.budget.err, s.overrun = nil, nil; s.budget.hoarded {
		return errMemory
	}
	if _, failure := s.protected(function, args); failure != nil {
		return oneLine(plainText(failure))
	}
	return nil
}

func oneLine(message string) error {
	return fmt.Errorf("%.300s", strings.Join(strings.Fields(message), " "))
}

// protected calls a function, and returns either its results or what it raised.
func (s *State) protected(function lua.LValue, args []lua.LValue) (results []lua.LValue, failure lua.LValue) {
	if s.depth == deepestPcalls {
		return nil, lua.LString("stack overflow")
	}
	if s.depth == len(s.threads) {
		thread, _ := s.root.NewThread() // the root has no context to cancel
		thread.SetContext(&s.budget)
		s.threads = append(s.threads, thread)
	}
	thread := s.threads[s.depth]
	thread.Env = s.Globals() // whatever setfenv(0) did in an earlier call
	s.depth++
	defer func() { s.depth-- }()

	if s.entry == nil {
		s.entry, s.failure = thread.NewFunction(s.enter), s.fail
	}
	s.entry.Env, s.callee, s.passed = thread.Env, function, args
	thread.Push(s.entry)
	if raised, ok := errors.AsType[*lua.ApiError](thread.PCall(0, 0, nil)); ok {
		s.budget.allocate(len(lua.LVAsString(raised.Object)))
		s.budget.left -= failureCost
		return nil, raised.Object
	}
	results, s.passed = s.passed, nil
	return results, nil
}

// enter runs the callee, and leaves its results in place of its arguments.
func (s *State) enter(l *lua.LState) int {
	function, args := s.callee, s.passed
	s.callee, s.passed = nil, nil
	l.Panic = s.failure
	l.Push(function)
	l.Call(push(l, args...), lua.MultRet)
	s.passed = arguments(l, 1)
	return 0
}

func push(l *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		l.Push(value)
	}
	return len(values)
}

// call returns the first result of a function.
func call(l *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	l.Push(function)
	l.Call(push(l, args...), 1)
	result := l.Get(-1)
	l.Pop(1)
	return result
}

func arguments(l *lua.LState, first int) []lua.LValue {
	values := make([]lua.LValue, max(0, l.GetTop()-first+1))
	for i := range values {
		values[i] = l.Get(first + i)
	}
	return values
}
