package lua51_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var programs = flag.Int("programs", 300, "random programs of each kind to compare with lua5.1")

// grammar gives the choices for each <Name>. The first names nothing that leads back to it, so that a program ends.
type grammar map[string][]string

var nonterminal = regexp.MustCompile(`<[A-Z]\w*>`)

func (g grammar) expand(text string, depth int, random *rand.Rand) string {
	return nonterminal.ReplaceAllStringFunc(text, func(name string) string {
		choices := g[name[1:len(name)-1]]
		if depth <= 0 && nonterminal.MatchString(choices[0]) {
			choices = choices[:1]
		}
		return g.expand(choices[random.IntN(len(choices))], depth-1, random)
	})
}

func compareWithRealLua(t *testing.T, g grammar, template string) {
	t.Helper()
	random := rand.New(rand.NewPCG(51, 0))
	sources := make([]string, *programs)
	for i := range sources {
		sources[i] = g.expand(template, 2+i%5, random)
	}
	assertResults(t, sources, theirs(t, sources...), ours(t, sources...))
}

func TestRandomPrograms(t *testing.T) {
	var constants strings.Builder // beyond 255, a function reaches them in another way
	for i := range 260 {
		fmt.Fprint(&constants, 1000+i, ",")
	}
	compareWithRealLua(t, grammar{
		"Crowd": {"", "", "local _ = {" + constants.String() + "}"},
		"Name":  {"a", "b", "c", "p", "q", "up", "g", "t.x", "t[1]", "t[k]"},
		"Local": {"a", "b", "c", "p"},
		"Atom":  {"a", "b", "c", "p", "q", "up", "g", "t.x", "t[1]", "nil", "true", "false", "1", "2.5", "'s'", "...", "(...)"},
		"Value": {
			"<Atom>", "<Atom>", "<Value> and <Value>", "<Value> or <Value>", "(<Value> and <Value>)", "(<Value> or <Value>)",
			"not <Value>", "(<Value> == <Value>)", "(<Value> ~= <Value>)", "(<Number> < <Number>)", "(<Number> >= <Number>)", "<Number>",
			"see(<List>)", "(see(<List>))", "t:second(<List>)", "see()", "({<Fields>})[2]", "(text(<Value>) .. <Number>)",
			"(function(...) <Block> return <List> end)(<List>)", "select('#', <List>)",
		},
		"Number": {"n(<Atom>)", "3", "n(<Value>)", "(<Number> + <Number>)", "(<Number> % 4)", "(1 + - <Number>)", "(<Value> and 1 or 2)"},
		"List":   {"<Atom>", "<Value>", "<Value>, <List>"},
		"Fields": {"<Atom>", "<List>", "x = <Value>", "<Value>, <Fields>", "[k] = <Value>, <Fields>"},
		"Block":  {"<Name> = <Atom>;", "<Statement>;", "<Statement>; <Block>", "<Statement>; <Statement>; <Block>"},
		"Exit":   {"", "", "break", "if <Value> then <Block> break end", "if <Value> then return <List> end"},
		"Statement": {
			"<Name> = <Atom>", "<Name> = <Value>", "<Name> = <Value>", "<Name>, <Name> = <List>", "<Name>, <Name>, <Name> = <List>",
			"local <Local> = <Value>", "local <Local>, <Local> = <List>", "see(<List>)", "do <Block> end",
			"if <Value> then <Block> end", "if <Value> then <Block> elseif <Value> then else <Block> end",
			"while (<Value>) and more() do <Block> <Exit> end", "while true do <Block> if not more() then break end end",
			"repeat <Block> <Exit> until <Value> or not more()", "for <Local> = 1, <Number> % 3 do <Block> <Exit> end",
			"for <Local>, <Local> in ipairs{1, 2} do <Block> <Exit> end", "for <Local> in next, {1} do <Block> <Exit> end",
			"kept[#kept + 1] = function() <Local> = text(<Local>); return <Local> end",
			"pcall(function(...) <Block> error() end, <List>)",
		},
	}, `
		local log, kept, fuel, up, k, t = {}, {}, 9, "up", "k", {second = function(_, _, x) return x end}
		g = nil
		local function text(x) return tostring(x):sub(1, 9) end
		local function see(...) log[#log % 99 + 1] = text((...)) .. select("#", ...) return ... end
		local function n(x) return #tostring(x) end
		local function more() fuel = fuel - 1 return fuel > 0 end
		local function plain(q, p) local a, b, c = 1, false <Name> = see(p) p = see(q, p) return a, b, c, p end
		local function main(q, p, ...) <Crowd> local a, b, c = 1, false; <Block> <Block> return a, b, c, p, q end
		local function finish(...)
			for i = 1, #kept do see(kept[i]()) end
			return table.concat(log, " "), up, g, t.x, t[1], t.k, ...
		end
		return finish(main("q", plain(1, 2), 7, 8))`)
}

func TestRandomPatterns(t *testing.T) {
	compareWithRealLua(t, grammar{
		"Letter":  {"a", "a", "b", "1", " ", "(", ")", "-", "]"},
		"Subject": {"<Letter>", "<Letter><Letter><Subject>", "<Subject><Subject>"},
		"Set":     {"a", "b", ".", "%a", "%S", "%d", "%(", "[ab]", "[^a]", "[a-c%d]", "[]-]"},
		"Repeat":  {"", "", "*", "+", "-", "?"},
		"Pattern": {"<Set><Repeat>", "<Pattern><Pattern>", "<Pattern><Pattern>", "(<Pattern>)", "()", "%b()", "%f[%w]", "(.)<Set>?"},
		"Start":   {"", "", "^", "(.)%1"},
		"End":     {"", "", "$"},
		"Place":   {"nil", "0", "2", "-2", "99"},
	}, `
		local s, p, all = "<Subject><Subject>", "<Start><Pattern><End>", ""
		for a, b in s:gmatch(p) do all = all .. a .. "/" .. tostring(b) .. "," end
		return all, s:gsub(p, "[%0%1]", <Place>), table.concat({s:match(p, <Place>)}, ","), s:find(p, <Place>)`)
}

func TestRandomFormats(t *testing.T) {
	compareWithRealLua(t, grammar{
		"Flag":      {"", "", "-", "+", " ", "#", "0"},
		"Width":     {"", "1", "7", "20"},
		"Precision": {"", "", ".", ".0", ".1", ".4", ".17"},
		"Verb":      {"d", "i", "u", "o", "x", "X", "e", "E", "f", "g", "G", "s"},
		"Number":    {"0", "1", "-1", "8", "0.5", "-2.5", "255", "1/3", "99999.95", "1e6", "1e-5", "0.00012", "123456789", "2^53"},
	}, `return ("%<Flag><Flag><Width><Precision><Verb>"):format(<Number>), <Number> * <Number> / 7 .. ""`)
}
