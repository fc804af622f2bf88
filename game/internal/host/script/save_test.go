package script_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/unit"
)

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(text)
}

func save(tb testing.TB, level *script.MapScript) string {
	tb.Helper()
	saved, err := level.Save()
	require.NoError(tb, err)
	return string(saved)
}

func restore(h *host, saved, source string) (*script.MapScript, error) {
	files := fstest.MapFS{"maps/Wall.lua": {Data: []byte(source)}}
	if source == "" {
		clear(files)
	}
	return script.RestoreMapScript([]byte(saved), files, "Wall", settings.Defaults(), h, 99, h.log())
}

func TestARestoredScriptGoesOnExactly(t *testing.T) {
	for name, source := range map[string]string{
		"every kind of state": readFile(t, "testdata/keeper.lua"),
		"hoarding":            preamble + `function onTick(tick) for i = 1, 60 do kept[#kept + 1] = long .. i end netpanzer.say(tick) end`,
		"overspending":        `n = 0 function onTick() for i = 1, 1e5 do n = n + 1 end netpanzer.say(n) end`,
		"padding":             `a, b = (" "):rep(20), (" "):rep(30) function onTick() netpanzer.say(#a .. #b) end function onKill() error() end`,
		"talking":             `function onTick() for i = 1, 30 do netpanzer.say(i) end end`,
		"not loading":         `function onTick() netpanzer.say("alive") end error("oops")`,
		"not compiling":       `x = = 1`,
	} {
		steady, broken := new(host), new(host)
		original, _ := loadLevel(steady, source)
		resumed, _ := loadLevel(broken, source)
		original.RoundStarted()
		resumed.RoundStarted()
		for tick := range unit.Tick(14) {
			var err error
			resumed, err = restore(broken, save(t, resumed), source)
			require.NoError(t, err, name)
			for _, level := range []*script.MapScript{original, resumed} {
				level.Tick(tick)
				level.Killed(0, 1, "Manta")
			}
			require.Equal(t, steady.take(), broken.take(), name)
		}
		assert.Equal(t, steady.shown, broken.shown, name)
		assert.Len(t, steady.shown, 1, name)
		assert.Equal(t, original.Briefing(3), resumed.Briefing(3), name)
		assert.Equal(t, save(t, original), save(t, resumed), name)
	}
}

// keeper-v1.json was saved after tick 3, and must open for ever.
func TestVersion1Opens(t *testing.T) {
	h := new(host)
	level, err := restore(h, readFile(t, "testdata/keeper-v1.json"), readFile(t, "testdata/keeper.lua"))
	require.NoError(t, err)
	level.Tick(4)
	assert.Equal(t, "say 425 k3+k4 FOUR! 8 4 b X 3 inf -0.1 nan 8 nil 5", h.take())
}

func TestRestoringRefusesWithTheCause(t *testing.T) {
	source, saved := readFile(t, "testdata/keeper.lua"), readFile(t, "testdata/keeper-v1.json")
	changed := func(old, to string) string { return strings.Replace(saved, old, to, 1) }
	for want, test := range map[string]struct{ saved, source string }{
		"has changed since":       {saved, source + "x = 1"},
		"which is missing":        {saved, ""},
		"saved without":           {"", source},
		"unexpected end":          {saved[:len(saved)/2], source},
		"no version":              {"{}", source},
		"newer panzer8":           {changed(`"version":1`, `"version":2`), source},
		"more than 32 MiB or":     {"[" + strings.Repeat("0,", 3<<20), source},
		"beyond a script's limit": {changed(`"instructions":`, `"instructions":9`), source},
		`no function "os.exit"`:   {changed(`"string.rep"`, `"os.exit"`), source},
		"no function 99":          {changed(`"prototype":`, `"prototype":99`), source},
		"lacks its upvalue say":   {changed(`"say":`, `"said":`), source},
		`no value "t9999"`:        {changed(`"t0"`, `"t9999"`), source},
		`"n1" is no table`:        {changed(`"environment":"t0"`, `"environment":"n1"`), source},
		`"nNaN" is no key`:        {changed(`["s0"`, `["nNaN"`), source},
	} {
		level, err := restore(new(host), test.saved, test.source)
		require.ErrorContains(t, err, want)
		assert.Nil(t, level)
	}

	_, err := restore(new(host), saved, strings.ReplaceAll(source, "\n", "\r\n"))
	require.NoError(t, err, "other line ends")
	none, err := restore(new(host), save(t, nil), "")
	require.NoError(t, err)
	assert.Nil(t, none)
}

// BenchmarkSave has a script that is close to its limit of memory.
func BenchmarkSave(b *testing.B) {
	const source = `units = {} for i = 1, 5000 do units[i] = {x = i / 3, y = i, name = "tank " .. i} end`
	level, err := loadLevel(new(host), source)
	require.NoError(b, err)
	for b.Loop() {
		_, err := restore(new(host), save(b, level), source)
		require.NoError(b, err)
	}
}

func FuzzRestore(f *testing.F) {
	source := readFile(f, "testdata/keeper.lua")
	f.Add(readFile(f, "testdata/keeper-v1.json"))
	f.Fuzz(func(t *testing.T, saved string) {
		h := new(host)
		if level, err := restore(h, saved, source); err == nil {
			level.Tick(4)
			assert.NotContains(t, h.logged.String(), "runtime error")
			_, err = restore(h, save(t, level), source)
			assert.NoError(t, err)
		}
	})
}
