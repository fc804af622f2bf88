// Package script runs Lua: NetPanzer's command and colour scripts, the optional script of a map, and missions.
//
// Scripts get no files, processes, network or clock, and a budget of instructions, memory and chat. A failing
// script is reported by file and line, and the game goes on without it. Nothing here is safe for concurrent use.
package script

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/keyfile"
)

const (
	tickInstructions  = 100_000
	savedInstructions = 2_000_000 // so that a script can afford a large job now and then
	hostCallCost      = 200
	settingCost       = 20 // to read one

	// Each tick earns one line of chat or log. More would fill the players' queues and disconnect them.
	savedLines = 200
	lineLength = 150

	keptFaults = 8
)

var errTalkative = errors.New("script says too much")

// sandbox is one Lua state.
type sandbox struct {
	*lua51.State
	log   *slog.Logger
	lines int // that it may still say

	showFault func(text string)
	faults    []string // the first few
}

func newSandbox(seed uint64, log *slog.Logger, showFault func(string)) *sandbox {
	s := &sandbox{State: lua51.New(seed), log: log, lines: savedLines, showFault: showFault}
	s.Add(s.Globals(), lua51.Functions{"print": s.costing(hostCallCost, s.print)})
	return s
}

func (s *sandbox) global(name string) lua.LValue { return s.Globals().RawGetString(name) }

// grantTick pays for one command, or for all that runs in one tick.
func (s *sandbox) grantTick() {
	s.Grant(tickInstructions, savedInstructions)
	s.lines = min(s.lines+1, savedLines)
}

// speech pays for a text that goes to players or to the log.
func (s *sandbox) speech(l *lua.LState, text string) string {
	lines := 1 + len(text)/lineLength + strings.Count(text, "\n")
	if lines > s.lines {
		raise(l, errTalkative)
	}
	s.lines -= lines
	return text
}

func (s *sandbox) print(l *lua.LState) int {
	words := make([]string, l.GetTop())
	for i := range words {
		words[i] = fmt.Sprintf("%.500s", lua51.ToString(l, l.Get(i+1)))
	}
	s.output("script", "at", l.Where(1), "text", s.speech(l, strings.Join(words, " ")))
	return 0
}

// output writes to the log whatever its level, since a script's author has asked for the line.
func (s *sandbox) output(message string, details ...any) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, message, 0)
	record.Add(details...)
	_ = s.log.Handler().Handle(context.Background(), record) // as with any line of the log
}

// fault shows an error to whoever runs the game, and keeps it in case they have yet to join. It returns the error.
func (s *sandbox) fault(err error) error {
	if err != nil {
		text := "Script error: " + err.Error()
		if s.showFault(text); len(s.faults) < keptFaults {
			s.faults = append(s.faults, text)
		}
	}
	return err
}

// readScript returns the text of a file.
func readScript(files fs.FS, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := keyfile.ReadText(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// runFile runs a script, if it exists. A nil env means the globals.
func (s *sandbox) runFile(files fs.FS, path string, env *lua.LTable) error {
	text, err := readScript(files, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.run(text, path, env)
}

func (s *sandbox) run(text []byte, path string, env *lua.LTable) error {
	chunk, err := s.Load(text, path)
	if err != nil {
		return err
	}
	if env != nil {
		chunk.Env = env
	}
	s.Grant(savedInstructions, savedInstructions)
	return s.Call(chunk)
}

// offer adds functions to the table netpanzer.
func (s *sandbox) offer(functions lua51.Functions) {
	table, ok := s.global("netpanzer").(*lua.LTable)
	if !ok {
		table = s.NewTable(nil)
		s.Globals().RawSetString("netpanzer", table)
	}
	s.addHostCalls(table, functions)
}

func (s *sandbox) addHostCalls(table *lua.LTable, functions lua51.Functions) {
	for name, function := range functions {
		functions[name] = s.costing(hostCallCost, function)
	}
	s.Add(table, functions)
}

// costing makes a script pay for the work that a function gives the host.
func (s *sandbox) costing(instructions int, function lua.LGFunction) lua.LGFunction {
	return func(l *lua.LState) int {
		s.Spend(l, instructions)
		return function(l)
	}
}

// stringValue gives a script its own copy of a string. One shared with the host would weigh less before a save than after.
func stringValue(text string) lua.LValue { return lua.LString(strings.Clone(text)) }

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
