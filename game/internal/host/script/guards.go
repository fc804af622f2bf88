package script

import (
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const mostPatternSteps = 4e6

// Without this, t[6e7] = 1 allocates a gigabyte. The library offers no such limit for a single state.
func init() { lua.MaxArrayIndex = 1 << 14 }

// guardLibraries refuses the library calls that could take gigabytes or hours in one instruction.
func (s *sandbox) guardLibraries() {
	text, table := s.library("string"), s.library("table")
	before(text.RawGetString("rep"), checkRep)
	before(text.RawGetString("format"), checkFormat)
	before(text.RawGetString("gsub"), checkReplacement)
	before(table.RawGetString("concat"), checkConcat)
	before(table.RawGetString("insert"), checkInsert)
	for _, name := range []string{"match", "gmatch", "gsub"} { // gfind is gmatch
		before(text.RawGetString(name), checkPattern)
	}
	before(text.RawGetString("find"), func(l *lua.LState) {
		if plain := l.GetTop() == 4 && l.ToBool(4); !plain {
			checkPattern(l)
		}
	})
	gmatchStep := text.RawGetString("gmatch").(*lua.LFunction).Upvalues[0].Value()
	for _, cutter := range []lua.LValue{text.RawGetString("sub"), text.RawGetString("match"), text.RawGetString("find"), gmatchStep} {
		copyResults(cutter)
	}
	// One library function can call another many times with no instruction between, as in table.sort(t, string.find).
	for _, library := range []*lua.LTable{text, table} {
		library.ForEach(func(_, function lua.LValue) {
			if function.Type() == lua.LTFunction {
				before(function, func(l *lua.LState) { raise(l, s.budget.inspect()) })
			}
		})
	}
}

func before(function lua.LValue, check func(*lua.LState)) {
	f := function.(*lua.LFunction)
	unguarded := f.GFunction
	f.GFunction = func(l *lua.LState) int {
		check(l)
		return unguarded(l)
	}
}

// copyResults keeps a piece of a string from holding on to the whole, which would not be weighed.
func copyResults(function lua.LValue) {
	f := function.(*lua.LFunction)
	cut := f.GFunction
	f.GFunction = func(l *lua.LState) int {
		count := cut(l)
		for i := 1; i <= count; i++ {
			l.Replace(-i, copied(l.Get(-i)))
		}
		return count
	}
}

func copied(value lua.LValue) lua.LValue {
	if text, ok := value.(lua.LString); ok {
		return lua.LString(strings.Clone(string(text)))
	}
	return value
}

func checkLength(l *lua.LState, length float64) {
	if length > longestString {
		raise(l, errLongString)
	}
}

func checkRep(l *lua.LState) {
	checkLength(l, float64(len(l.CheckString(1)))*float64(l.CheckNumber(2)))
}

func checkConcat(l *lua.LState) {
	length, separator := 0, len(l.OptString(2, ""))
	l.CheckTable(1).ForEach(func(_, item lua.LValue) { length += len(lua.LVAsString(item)) + separator })
	checkLength(l, float64(length))
}

// checkInsert refuses an item that the length operator and indexing would disagree about.
func checkInsert(l *lua.LState) {
	if most := lua.MaxArrayIndex - 1; l.CheckTable(1).Len() >= most {
		l.RaiseError("list longer than %d items", most)
	}
}

// The library formats with Go's fmt, which unlike Lua takes any width, repeats arguments and prints the insides of tables.
var beyondLuaFormat = regexp.MustCompile(`%[-+ #0-9.]*(\d{3}|[*[])`)

func checkFormat(l *lua.LState) {
	if beyondLuaFormat.MatchString(strings.ReplaceAll(l.CheckString(1), "%%", "")) {
		l.RaiseError("invalid format (width or precision too long)")
	}
	length := 0
	for i := 1; i <= l.GetTop(); i++ {
		text := l.Get(i).String()
		if length += len(text); l.Get(i).Type() != lua.LTNumber {
			l.Replace(i, lua.LString(text))
		}
	}
	checkLength(l, float64(length))
}

// checkReplacement limits what gsub inserts. It turns a table into a function, so that one count serves for both.
func checkReplacement(l *lua.LState) {
	replacement, inserted := l.Get(3), 0
	if text, ok := replacement.(lua.LString); ok {
		const slack = 4 // few patterns match at every character
		checkLength(l, float64(len(l.CheckString(1))*len(text)/slack))
		return
	}
	l.CheckTypes(3, lua.LTTable, lua.LTFunction)
	l.Replace(3, l.NewFunction(func(l *lua.LState) int {
		if captures := l.GetTop(); replacement.Type() == lua.LTTable {
			l.Push(l.GetTable(replacement, copied(l.Get(1))))
		} else {
			l.Push(replacement)
			for i := range captures {
				l.Push(copied(l.Get(i + 1)))
			}
			l.Call(captures, 1)
		}
		inserted += len(lua.LVAsString(l.Get(-1)))
		checkLength(l, float64(inserted))
		return 1
	}))
}

func checkPattern(l *lua.LState) {
	if worstMatch(len(l.CheckString(1)), l.CheckString(2)) > mostPatternSteps {
		l.RaiseError("pattern could take too long on a string of this length")
	}
}

// worstMatch bounds the steps of a match. Each repetition but a last one, and an open start, may stop anywhere in the text;
// each optional item doubles the ways; and each way may run through a good part of the pattern.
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
			if i++; pattern[i] == 'b' {
				addStop()
			}
		case '[':
			i += max(0, strings.IndexByte(pattern[i:], ']'))
		case '*', '+', '-':
			addStop()
		case '?':
			ways *= 2
		}
	}
	return ways * float64(1+len(pattern)/2)
}
