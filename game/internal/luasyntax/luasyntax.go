// Package luasyntax parses Lua, for those who run it and those who only read it.
package luasyntax

import (
	"errors"
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Parse returns the statements of a file. A fault is worded as Lua does it, with the file's name and a line.
func Parse(source, name string) ([]ast.Stmt, error) {
	statements, err := parse.Parse(strings.NewReader(source), name)
	fault, located := errors.AsType[*parse.Error](err)
	switch {
	case err == nil:
		return statements, nil
	case !located:
		return nil, fmt.Errorf("%s: %w", name, err)
	case fault.Pos.Line == parse.EOF:
		return nil, fmt.Errorf("%s:%d: %s at the end of the file", name, 1+strings.Count(strings.TrimRight(source, " \t\r\n"), "\n"), fault.Message)
	}
	return nil, fmt.Errorf("%s:%d: %s near %.40q", name, fault.Pos.Line, fault.Message, fault.Token)
}
