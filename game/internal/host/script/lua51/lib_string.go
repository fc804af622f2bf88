package lua51

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openString() {
	library := s.NewTable(Functions{
		"byte": s.bytes, "char": s.char, "rep": s.rep, "sub": s.sub, "format": s.format,
		"find": s.find, "match": s.match, "gmatch": s.gmatch, "gfind": s.gmatch, "gsub": s.gsub,
		"lower": s.editing(shifting('A', 'a')), "upper": s.editing(shifting('a', 'A')), "reverse": s.editing(slices.Reverse),
		"len": func(l *lua.LState) int { return push(l, lua.LNumber(len(CheckString(l, 1)))) },
	})
	s.Globals().RawSetString("string", library)
	s.stringMetatable = s.NewTable(s.stringArithmetic())
	s.stringMetatable.RawSetString("__index", library)
	s.root.SetMetatable(lua.LString(""), s.stringMetatable)
}

func (s *State) editing(edit func([]byte)) lua.LGFunction {
	return func(l *lua.LState) int {
		text := []byte(CheckString(l, 1))
		s.Spend(l, len(text)/bytesScanned)
		edit(text)
		return push(l, s.newString(l, string(text)))
	}
}

// shifting turns one alphabet of 26 letters into another, and leaves all other bytes alone.
func shifting(from, to byte) func([]byte) {
	return func(text []byte) {
		for i, c := range text {
			if c-from < 26 {
				text[i] = c - from + to
			}
		}
	}
}

// fromStart turns a position that counts from the end, as a negative one does, into one that counts from 1.
func fromStart(text string, position int) int {
	if position < 0 {
		return max(0, len(text)+position+1)
	}
	return position
}

func between(text string, first, last int) string {
	first, last = max(1, fromStart(text, first)), min(len(text), fromStart(text, last))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (s *State) sub(l *lua.LState) int {
	return push(l, s.newPiece(l, between(CheckString(l, 1), s.CheckInt(l, 2), s.optInt(l, 3, -1))))
}

func (s *State) bytes(l *lua.LState) int {
	first := s.optInt(l, 2, 1)
	piece := between(CheckString(l, 1), first, s.optInt(l, 3, first))
	s.Spend(l, len(piece)/itemsVisited)
	for i := range len(piece) {
		l.Push(lua.LNumber(piece[i]))
	}
	return len(piece)
}

func (s *State) char(l *lua.LState) int {
	text := make([]byte, l.GetTop())
	for i := range text {
		code := s.CheckInt(l, i+1)
		if code < 0 || code > 255 {
			l.ArgError(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return push(l, s.newString(l, string(text)))
}

func (s *State) rep(l *lua.LState) int {
	text, count := CheckString(l, 1), min(max(s.CheckInt(l, 2), 0), longestString+1)
	checkLength(l, min(len(text), longestString+1)*count)
	return push(l, s.newPiece(l, strings.Repeat(text, count))) // Go cuts runs of spaces from one shared string
}
