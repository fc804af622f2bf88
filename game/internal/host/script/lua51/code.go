package lua51

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/luasyntax"
)

// code is what a state has been given rather than has made. A snapshot refers to it by name or number.
type code struct {
	builtins   map[string]*lua.LFunction
	prototypes []*lua.FunctionProto // each file and then its functions, in the order of their first words
	literals   map[*byte]bool
}

// Load compiles a file. Errors give its name and a line.
func (s *State) Load(source []byte, name string) (*lua.LFunction, error) {
	chunk, err := luasyntax.Parse(string(source), name)
	if err != nil {
		return nil, err
	}
	r := rewriter{file: name}
	if chunk = r.block(chunk); r.err != nil {
		return nil, r.err
	}
	prototype, err := lua.Compile(chunk, name)
	if fault, ok := errors.AsType[*lua.CompileError](err); ok { // the only kind
		return nil, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Message)
	}
	if len(s.code.prototypes) == 0 {
		s.nameBuiltins("", s.Globals())
		s.nameBuiltins("(string).", s.stringMetatable)
	}
	s.link(prototype)
	return s.root.NewFunctionFromProto(prototype), nil
}

// nameBuiltins names each function by the way to it, before any script has moved it.
func (s *State) nameBuiltins(prefix string, value lua.LValue) {
	t, ok := value.(*lua.LTable)
	if !ok {
		return
	}
	s.nameBuiltins(prefix+"(metatable).", t.Metatable)
	t.ForEach(func(key, value lua.LValue) {
		if function, ok := value.(*lua.LFunction); ok {
			s.code.builtins[prefix+key.String()] = function
		} else if value != s.Globals() && key != lua.LString("__index") {
			s.nameBuiltins(prefix+key.String()+".", value)
		}
	})
}

// link puts the operators in the place of their names, and takes note of prototypes and literals.
func (s *State) link(prototype *lua.FunctionProto) {
	if slices.ContainsFunc(prototype.DbgUpvalues, isAddedLocal) {
		return // it comes from closingUpvalues, and never runs
	}
	s.code.prototypes = append(s.code.prototypes, prototype)
	for i, constant := range prototype.Constants {
		if text, ok := constant.(lua.LString); ok {
			if function := s.operators[operator(text)]; function != nil {
				prototype.Constants[i] = function
			} else if len(text) > shortString {
				s.code.literals[address(text)] = true
			}
		}
	}
	for _, inner := range prototype.FunctionPrototypes {
		s.link(inner)
	}
}
