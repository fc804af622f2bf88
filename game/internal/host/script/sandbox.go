// Package script runs Lua: NetPanzer's command and colour scripts, and the optional script of a map.
//
// Scripts get no files, processes, network or clock, and a budget of instructions, time, memory and chat. A failing
// script is reported by file and line, and the game goes on without it. Nothing here is safe for concurrent use.
package script

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/keyfile"
)

// sandbox is one Lua state.
type sandbox struct {
	*lua.LState
	budget *budget
	log    *slog.Logger
}

func newSandbox(seed uint64, log *slog.Logger) *sandbox {
	s := &sandbox{
		LState: lua.NewState(lua.Options{
			SkipOpenLibs: true, CallStackSize: 200, RegistrySize: 1024, RegistryMaxSize: 1 << 16, RegistryGrowStep: 1024,
		}),
		log: log,
	}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		s.Push(s.NewFunction(open))
		s.Call(0, 0)
	}
	for _, name := range []string{
		"dofile", "loadfile", "load", "loadstring", "require", "module", "collectgarbage", "newproxy", "_printregs",
	} {
		s.SetGlobal(name, lua.LNil)
	}
	s.SetGlobal("print", s.NewFunction(s.print))
	s.seedRandom(seed)
	s.guardLibraries()
	s.budget = newBudget(s.LState)
	s.SetContext(s.budget)
	return s
}

func (s *sandbox) library(name string) *lua.LTable { return s.GetGlobal(name).(*lua.LTable) }

func (s *sandbox) print(l *lua.LState) int {
	words := make([]string, l.GetTop())
	for i := range words {
		words[i] = fmt.Sprintf("%.500s", l.ToStringMeta(l.Get(i+1)))
	}
	s.budget.instructions -= hostCallCost
	s.log.Info("script", "at", l.Where(1), "text", s.budget.speech(l, strings.Join(words, " ")))
	return 0
}

// seedRandom gives the state a random source of its own, so that a seeded match repeats.
func (s *sandbox) seedRandom(seed uint64) {
	source := rand.NewPCG(seed, 0)
	random := rand.New(source)
	s.SetFuncs(s.library("math"), map[string]lua.LGFunction{
		"randomseed": func(l *lua.LState) int {
			source.Seed(uint64(l.CheckInt64(1)), 0)
			return 0
		},
		"random": func(l *lua.LState) int {
			if l.GetTop() == 0 {
				return push(l, lua.LNumber(random.Float64()))
			}
			low, high := int64(1), l.CheckInt64(l.GetTop())
			if l.GetTop() > 1 {
				low = l.CheckInt64(1)
			}
			if high-low+1 <= 0 {
				l.ArgError(l.GetTop(), "interval is empty")
			}
			return push(l, lua.LNumber(low+random.Int64N(high-low+1)))
		},
	})
}

// runFile runs a script, if it exists. A nil env means the globals.
func (s *sandbox) runFile(files fs.FS, path string, env *lua.LTable) error {
	file, err := files.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := keyfile.ReadText(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	chunk, err := s.Load(bytes.NewReader(text), path)
	if err != nil {
		return plainError(err)
	}
	if env != nil {
		chunk.Env = env
	}
	s.budget.grantLoad()
	return s.call(chunk)
}

// call runs a function on what is left of the budget.
func (s *sandbox) call(function lua.LValue, args ...lua.LValue) error {
	return plainError(s.budget.charge(func() error { return s.CallByParam(lua.P{Fn: function, Protect: true}, args...) }))
}

// plainError keeps file, line and message, and drops the stack trace.
func plainError(err error) error {
	if failure, ok := errors.AsType[*lua.ApiError](err); ok {
		return fmt.Errorf("%.300s", strings.Join(strings.Fields(failure.Object.String()), " "))
	}
	return err
}

// offer adds functions to the table netpanzer. Each call costs many instructions, since it makes work for the host.
func (s *sandbox) offer(functions map[string]lua.LGFunction) {
	table, ok := s.GetGlobal("netpanzer").(*lua.LTable)
	if !ok {
		table = s.NewTable()
		s.SetGlobal("netpanzer", table)
	}
	for name, function := range functions {
		table.RawSetString(name, s.NewFunction(func(l *lua.LState) int {
			s.budget.instructions -= hostCallCost
			return function(l)
		}))
	}
}

func push(l *lua.LState, value lua.LValue) int {
	l.Push(value)
	return 1
}

// raise turns an error of the host into an error of the script.
func raise(l *lua.LState, err error) int {
	if err != nil {
		l.RaiseError("%s", err)
	}
	return 0
}
