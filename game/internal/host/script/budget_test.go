package script_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/unit"
)

const preamble = "local kept, long = {}, ('x'):rep(16000)\n"

// runTicks runs a body as onTick until it fails, and returns the error.
func runTicks(t *testing.T, h *host, body string, ticks unit.Tick) string {
	t.Helper()
	level, err := loadLevel(h, preamble+"function onTick(tick) "+body+" end")
	require.NoError(t, err)
	for tick := unit.Tick(1); tick <= ticks && len(h.shown) == 0; tick++ {
		level.Tick(tick)
	}
	return strings.Join(h.shown, "|")
}

func TestHoardingStopsAScript(t *testing.T) {
	for name, body := range map[string]string{
		"strings":    `kept[tick] = long .. tick`,
		"gaps":       `kept[tick] = {[5000] = 1}`,
		"keys":       `kept[long .. tick] = 1`,
		"items":      `for i = 1, 1000 do kept[#kept + 1] = i end`,
		"closures":   `local before, text = kept, long .. tick kept = function() return before, text end`,
		"metatables": `kept = setmetatable({long .. tick}, {kept})`,
		"iterators":  `kept[tick] = {(long .. tick):gmatch("^y")}`,
		"errors":     `kept[tick] = select(2, pcall(function() return kept.none[long] end))`,
		// What is kept stays under the limit; only the locals of one call take it over.
		"locals": `if tick <= 200 then kept[tick] = long .. tick return end ` +
			`local t = {} pcall(function() for i = 1, 400 do t[i] = long .. i end end)`,
	} {
		assert.Regexp(t, `Wall.lua:2: .*more than 4 MiB`, runTicks(t, new(host), body, 5000), name)
	}
}

func TestOrdinaryWorkIsWithinTheBudget(t *testing.T) {
	for name, body := range map[string]string{
		"garbage":       `for i = 1, 9 do kept[#kept + 1] = {long, (long .. tick):sub(1, 20)} end`,
		"deleted keys":  `for i = 1, 9 do local key = long .. tick .. i kept[key] = 1 kept[key] = nil end`,
		"a queue":       `for i = tick * 1000, tick * 1000 + 999 do kept[i] = i kept[i - 50] = nil end`,
		"a large sort":  `if tick % 50 == 0 then for i = 1, 10000 do kept[i] = math.random() end table.sort(kept) end`,
		"a stack":       `if tick % 50 == 0 then for i = 1, 16000 do kept[i] = i end while #kept > 0 do kept[#kept] = nil end end`,
		"a long search": `long:find("%s*y")`,
	} {
		assert.Empty(t, runTicks(t, new(host), body, 100), name)
	}
}

func TestNoStringOutgrowsTheLimit(t *testing.T) {
	for _, body := range []string{
		`string.format("%s%s", long, long)`,
		`string.format("%q", ("\0"):rep(9000))`,
		`("x"):rep(99):gsub(".", {x = long})`,
		`("x"):rep(99):gsub(".", function() return long end)`,
		`long:gsub(".", long)`,
		`table.concat({1, 2, 3}, long)`,
	} {
		assert.Contains(t, runTicks(t, new(host), body, 1), "Wall.lua:2: string longer than 16 KiB", body)
	}
}

// costly is work that takes few instructions of the interpreter, but much time.
func costly() map[string]string {
	const list = "if not kept[1] then for i = 1, 8000 do kept[i] = i end end "
	return map[string]string{
		"backtracking":    `long:sub(1, 900):find(".-y")`,
		"balance":         `long:sub(1, 900):find("%bxy")`,
		"long set":        `("z"):rep(99):find("[" .. long .. "]")`,
		"plain search":    `long:find("xy", 1, true)`,
		"replacing":       `long:gsub("x", "")`,
		"upper case":      `long:upper()`,
		"joining":         `local _ = long .. "y"`,
		"comparing":       `local _ = long < long`,
		"reading numbers": `tonumber(long)`,
		"formatting":      `("%99.99f"):format(1e308)`,
		"remainder":       `math.fmod(1e308, 3)`,
		"gaps":            `local _ = {[16000] = 1}`,
		"regrowing":       `kept[16000] = 1 kept[16000] = nil local _ = #kept`,
		"sorting":         list + `table.sort(kept)`,
		"unpacking":       list + `unpack(kept)`,
		"shifting":        list + `table.insert(kept, 1, table.remove(kept, 1))`,
		"deleted keys":    `if not emptied then for i = 1, 8000 do kept[-i] = i end for k in pairs(kept) do kept[k] = nil end end emptied = 1 next(kept)`,
	}
}

func TestCostlyCallsAreChargedBySize(t *testing.T) {
	for name, work := range costly() {
		assert.Contains(t, runTicks(t, new(host), "for i = 1, 4000 do "+work+" end", 10), "Wall.lua:2: script ran for too long", name)
	}
}

func TestAScriptIsStoppedAtTheSamePointInEveryRun(t *testing.T) {
	stop := func() string {
		h := new(host)
		level, err := loadLevel(h, preamble+`local n = 0
			function onTick() while true do n = n + 1 kept[n % 99] = {long:sub(n % 999):match("x?x"), k = n} end end
			function onKill() for name in pairs(netpanzer) do n = n .. name end netpanzer.say(n) end`)
		require.NoError(t, err)
		level.Tick(1)
		level.Tick(2)
		level.Killed(0, 1, "Manta")
		return h.take()
	}
	first := stop()
	assert.Regexp(t, `^say \d{4}[a-z]`, first)
	assert.Equal(t, first, stop())
}

func TestAScriptCannotFloodThePlayers(t *testing.T) {
	h := new(host)
	assert.Contains(t, runTicks(t, h, `for i = 1, 50 do netpanzer.serversay("hi") end`, 100), "says too much")
	assert.Less(t, len(h.calls), 210)
	assert.Empty(t, runTicks(t, new(host), `netpanzer.serversay("hi")`, 1000))
}

// BenchmarkBudget spends all that a script can save up on one kind of work. Well priced, each takes about as long as "plain".
func BenchmarkBudget(b *testing.B) {
	kinds := costly()
	kinds["plain"] = `local x = math.floor(#kept / 2) kept.x = x * 1.5`
	kinds["tables"] = `local t = {} t.x = 1`
	kinds["errors"] = `pcall(error, "x")`
	kinds["long keys"] = `local _ = config[long], _G[long], string[long]`
	for name, work := range kinds {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := loadLevel(new(host), preamble+"while true do "+work+" end")
				require.ErrorContains(b, err, "ran for too long")
			}
		})
	}
}
