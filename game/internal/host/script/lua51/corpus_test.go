package lua51_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
)

const plenty = 50_000_000

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func load(t *testing.T, s *lua51.State, source string) *lua.LFunction {
	t.Helper()
	chunk, err := s.Load([]byte(source), "case")
	require.NoError(t, err, source)
	return chunk
}

// ours runs programs in one state, and returns a line for the results of each.
func ours(t *testing.T, programs ...string) (results []string) {
	t.Helper()
	s := lua51.New(1)
	s.Add(s.Globals(), lua51.Functions{"report": func(l *lua.LState) int {
		results = append(results, l.CheckString(1))
		return 0
	}})
	s.Grant(plenty, plenty)
	require.NoError(t, s.Call(load(t, s, read(t, "testdata/show.lua"))))
	for _, program := range programs {
		s.Grant(plenty, plenty)
		require.NoError(t, s.Call(s.Globals().RawGetString("try"), load(t, s, program)), program)
	}
	return results
}

// theirs is like ours, with the real Lua. It skips the test where that is not installed.
func theirs(t *testing.T, programs ...string) []string {
	t.Helper()
	path, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Skip("lua5.1 is not installed")
	}
	var source strings.Builder
	source.WriteString("debug.sethook(function() os.exit(3) end, '', 1e9)\n") // so that an endless program does not outlive the test
	source.WriteString("report = print\n" + read(t, "testdata/show.lua"))
	for _, program := range programs {
		fmt.Fprintf(&source, "try(assert(loadstring([=====[%s]=====], '=case')))\n", program)
	}
	command := exec.CommandContext(t.Context(), path, "-")
	command.Stdin = strings.NewReader(source.String())
	output, err := command.CombinedOutput()
	require.NoError(t, err, string(output))
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func assertResults(t *testing.T, programs, want, got []string) {
	t.Helper()
	require.Len(t, got, len(programs))
	for i, program := range programs {
		assert.Equal(t, want[i], got[i], program)
	}
}

// A case is a program, a line "--> RESULTS" and a blank line.
func TestCorpus(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.cases")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		var programs, want []string
		for text := range strings.SplitSeq(strings.TrimSpace(read(t, path)), "\n\n") {
			program, results, _ := strings.Cut(text, "\n--> ")
			programs, want = append(programs, program), append(want, results)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { assertResults(t, programs, want, ours(t, programs...)) })
		t.Run(filepath.Base(path)+" in lua5.1", func(t *testing.T) { assertResults(t, programs, want, theirs(t, programs...)) })
	}
}

// These are as docs/scripting.md lists them.
func TestKnownDifferences(t *testing.T) {
	for program, want := range map[string]string{
		`return #{[5] = 1}`:                                         "5",
		`return tostring(0/0), tostring(-(0/0))`:                    `"nan", "nan"`,
		`return ("%s %s"):format(true, nil)`:                        `"true nil"`,
		`return ("a\0b"):match(".\0."), tonumber("-ff", 16)`:        `"a\0b", -255`,
		`local zero = 0; return zero * -1`:                          "0",
		`;; return ("\300"):byte()`:                                 "44",
		`setfenv(0, {}); return select(2, pcall(getfenv, 0)) == _G`: "true",
		`return ("a"):find("b[")`:                                   "error",
		`local t = {}; for k in pairs{b = 1, a = 1, 7} do t[#t + 1] = k end; return unpack(t)`: `1, "b", "a"`,

		`local n = 0; local function up() n = n + 1 end; goto on; ::on:: up(); return n`:                      "1",
		`local n = 0; ::again:: if false then end; n = n + 1; if n < 3 then goto again end; return n`:         "3",
		`local n = 0; for i = 1, 4 do if i == 2 then goto on end; local x = i; n = n + x ::on:: end return n`: "8",
	} {
		assert.Equal(t, []string{want}, ours(t, program), program)
	}
}

func TestLongConstructor(t *testing.T) {
	assert.Equal(t, []string{"25601, 7, 8"}, ours(t, "local t = {"+strings.Repeat("7, ", 25600)+"8}; return #t, t[25551], t[#t]"))
}

func TestFaultySourceNamesFileAndLine(t *testing.T) {
	for _, source := range []string{"x = = 2", "x = 1e+ ", "x = .5.5", "break", "--[= note", "\f", "#!lua", "x = 'a\n'"} {
		_, err := lua51.New(1).Load([]byte("\n"+source), "Wall.lua")
		require.Error(t, err, source)
		assert.Regexp(t, `^Wall.lua:[23]\b`, err.Error())
	}
}
