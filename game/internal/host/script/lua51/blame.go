package lua51

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// BlameCallersOf makes errors in the files whose names have a prefix name the line that called into them, since the author
// of a script cannot mend a library.
func (s *State) BlameCallersOf(prefix string) { s.library = prefix }

// fail raises the error on top of the stack. It spares a stack trace, which nobody reads and which takes longer than the
// calls that it lists.
func (s *State) fail(l *lua.LState) {
	failure := l.Get(-1)
	if s.blamesLibrary(failure) {
		failure = lua.LString(s.blameCaller(l, failure.String()))
	}
	if s.budget.err != nil { // it is raised anew after each pcall that it passes, and the first place is the one to blame
		if s.overrun == nil || s.blamesLibrary(s.overrun) {
			s.overrun = failure
		}
		failure = s.overrun
	}
	panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: failure, StackTrace: "none"})
}

func (s *State) blamesLibrary(failure lua.LValue) bool {
	text, ok := failure.(lua.LString)
	return ok && s.library != "" && strings.HasPrefix(string(text), s.library)
}

func (s *State) blameCaller(l *lua.LState, text string) string {
	const deepestLibrary = 20
	_, message, _ := strings.Cut(text, ": ")
	for level := range deepestLibrary {
		if place := l.Where(level); place != "" && !strings.HasPrefix(place, s.library) && !strings.HasPrefix(place, "[G]") {
			return place + " " + message
		}
	}
	return text
}
