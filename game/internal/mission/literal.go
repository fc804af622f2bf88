package mission

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/panzer8/panzer8/game/unit"
)

// reader takes plain values from a script's syntax tree. It keeps the first fault, and gives zero values from then on.
type reader struct {
	path string
	err  error
}

// fields says what to do with each named field of a table. The empty name stands for those without one.
type fields map[string]func(ast.Expr)

func (r *reader) fail(at ast.Expr, format string, details ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %s", r.path, at.Line(), fmt.Sprintf(format, details...))
	}
}

func (r *reader) table(value ast.Expr, known fields) {
	table, ok := value.(*ast.TableExpr)
	if !ok {
		r.fail(value, "expected a table in braces")
		return
	}
	for _, field := range table.Fields {
		name := ""
		if field.Key != nil {
			name = r.text(field.Key)
		}
		if read := known[name]; read != nil {
			read(field.Value)
		} else {
			names := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return name == "" })
			r.fail(field.Value, "unexpected field %.40q; this table takes: %s", name, strings.Join(names, ", "))
		}
	}
}

// list reads each item of a table, or else a single value.
func (r *reader) list(value ast.Expr, read func(ast.Expr)) {
	if isTable(value) {
		r.table(value, fields{"": read})
	} else {
		read(value)
	}
}

// named reads a table whose author chooses the names of the fields.
func (r *reader) named(value ast.Expr, read func(name string, value ast.Expr)) {
	table, ok := value.(*ast.TableExpr)
	if !ok || slices.ContainsFunc(table.Fields, func(f *ast.Field) bool { return f.Key == nil }) {
		r.fail(value, "expected a table of name = value")
		return
	}
	for _, field := range table.Fields {
		read(r.text(field.Key), field.Value)
	}
}

func isTable(value ast.Expr) bool {
	_, is := value.(*ast.TableExpr)
	return is
}

func (r *reader) text(value ast.Expr) string {
	switch value := value.(type) {
	case *ast.StringExpr:
		return value.Value
	case *ast.StringConcatOpExpr:
		return r.text(value.Lhs) + r.text(value.Rhs)
	}
	r.fail(value, "expected text in quotes; this table is read without running the script")
	return ""
}

// prose reads text in which line ends and indentation mean nothing.
func (r *reader) prose(value ast.Expr) string {
	return strings.Join(strings.Fields(r.text(value)), " ")
}

func (r *reader) number(value ast.Expr) float64 {
	switch value := value.(type) {
	case *ast.NumberExpr:
		if n, err := strconv.ParseFloat(value.Value, 64); err == nil {
			return n
		}
	case *ast.ArithmeticOpExpr:
		switch value.Operator { // enough for 5 * 60 + 30
		case "*":
			return r.number(value.Lhs) * r.number(value.Rhs)
		case "+":
			return r.number(value.Lhs) + r.number(value.Rhs)
		}
	}
	r.fail(value, "expected a number from 0 up; this table is read without running the script")
	return 0
}

func (r *reader) whole(value ast.Expr, least, most int) int {
	n := r.number(value)
	if n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		r.fail(value, "expected a whole number from %d to %d", least, most)
		return least
	}
	return int(n)
}

func (r *reader) seconds(value ast.Expr) unit.Tick {
	const day = 24 * 60 * 60
	n := r.number(value)
	if !(n <= day) {
		r.fail(value, "expected at most %d seconds", day)
		return 0
	}
	return unit.Tick(math.Round(n * float64(unit.Second)))
}

func (r *reader) truth(value ast.Expr) bool {
	switch value.(type) {
	case *ast.TrueExpr:
		return true
	case *ast.FalseExpr:
	default:
		r.fail(value, "expected true or false")
	}
	return false
}

// spelling reads any plain value as a setting would be typed.
func (r *reader) spelling(value ast.Expr) string {
	switch value.(type) {
	case *ast.TrueExpr, *ast.FalseExpr:
		return strconv.FormatBool(r.truth(value))
	case *ast.StringExpr, *ast.StringConcatOpExpr:
		return r.text(value)
	}
	return strconv.FormatFloat(r.number(value), 'f', -1, 64)
}

// into makes a field that stores what is read.
func into[T any](target *T, read func(ast.Expr) T) func(ast.Expr) {
	return func(value ast.Expr) { *target = read(value) }
}

func between[T ~int | ~uint8](r *reader, target *T, least, most int) func(ast.Expr) {
	return func(value ast.Expr) { *target = T(r.whole(value, least, most)) }
}
