package script_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// runTicks runs a body as onTick until it fails, and returns the log. The script has a table called kept.
func runTicks(t *testing.T, h *host, body string, ticks int) string {
	t.Helper()
	level, err := loadLevel(h, "local kept, long = {}, ('x'):rep(16000)\nfunction onTick(tick) "+body+" end")
	require.NoError(t, err)
	for tick := 1; tick <= ticks && !strings.Contains(h.logged.String(), "failed"); tick++ {
		level.Tick(tick)
	}
	return h.logged.String()
}

func TestHoardingStopsAScript(t *testing.T) {
	for name, body := range map[string]string{
		"strings":      `kept[tick] = long .. tick`,
		"gaps":         `kept[tick] = {[5000] = 1}`,
		"deleted keys": `kept[long .. tick] = 1 kept[long .. tick] = nil`,
		"closures":     `local before, text = kept, long .. tick kept = function() return before, text end`,
		"metatables":   `kept = setmetatable({long .. tick}, {kept})`,
		"iterators":    `kept[tick] = {(long .. tick):gmatch("^y")}`,
		// What is kept stays under the limit; only the locals of one call take it over.
		"locals": `if tick <= 200 then kept[tick] = long .. tick return end ` +
			`local t = {} pcall(function() for i = 1, 150 do t[i] = long .. i end end)`,
	} {
		assert.Regexp(t, `Wall.lua:2: .*more than 4 MiB`, runTicks(t, new(host), body, 5000), name)
	}
}

func TestGarbageAndSharedStringsAreNoHoard(t *testing.T) {
	assert.Empty(t, runTicks(t, new(host), `kept[tick] = {long, (long .. tick):sub(1, 9)}`, 1500))
}

func TestNoLibraryCallRunsAway(t *testing.T) {
	for body, want := range map[string]string{
		`string.format("%999999d", 1)`:                                         "invalid format",
		`string.format("%[1]s%[1]s", long)`:                                    "invalid format",
		`string.format("%s%s", long, long)`:                                    "string longer",
		`("x"):rep(99):gsub(".", {x = long})`:                                  "string longer",
		`("x"):rep(99):gsub(".", function() return long end)`:                  "string longer",
		`long:gsub(".", long)`:                                                 "string longer",
		`long:find(("x"):rep(8000) .. "y")`:                                    "pattern could take too long",
		`long:find("%bxy")`:                                                    "pattern could take too long",
		`for i = 1, 2000 do table.insert(kept, i) end`:                         "list longer",
		`for i = 1, 4000 do kept[i] = long end table.sort(kept, string.upper)`: "ran for too long",
	} {
		assert.Regexp(t, "Wall.lua:2: .*"+want, runTicks(t, new(host), body, 100), body)
	}
}

func TestGuardedFunctionsStillWork(t *testing.T) {
	h := new(host)
	assert.Empty(t, runTicks(t, h, `
		local say = netpanzer.say
		say(("%5.1f%%100 %s %03d"):format(1.25, true, 7))
		say(("a=1 b=2"):gsub("(%a)=(%d)", function(k, v) return v .. k end))
		say(("$a $b"):gsub("%$(%a)", {a = "A"}))
		for k, v in ("x=1"):gmatch("(%a)=(%d)") do say(v .. k:sub(1)) end`, 1))
	assert.Equal(t, "say   1.2%100 true 007|say 1a 2b|say A $b|say 1x", h.take())
}

func TestSlowInstructionsCannotTakeEveryTick(t *testing.T) {
	// Few instructions, and well under the time that one call may take.
	assert.Contains(t, runTicks(t, new(host), `for i = 1, 3 do long:sub(1, 900):find(".-y") end`, 500), "ran for too long")
}

func TestAScriptCannotFloodThePlayers(t *testing.T) {
	h := new(host)
	assert.Contains(t, runTicks(t, h, `for i = 1, 50 do netpanzer.serversay("hi") end`, 100), "says too much")
	assert.Less(t, len(h.calls), 210)
	assert.Empty(t, runTicks(t, new(host), `netpanzer.serversay("hi")`, 1000))
}
