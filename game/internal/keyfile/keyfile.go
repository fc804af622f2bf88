// Package keyfile reads and edits the `key = value` files of NetPanzer: unit profiles (.upf) and settings (.cfg).
//
// NetPanzer runs these files as Lua. Here they are only parsed, so a file from a stranger can do nothing but name values.
// Beside Lua, they may hold what people type instead: comments after # or //, FALSE, no-break spaces, curly quotes, and
// single backslashes.
package keyfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Number Kind = iota
	Bool
	String
	Compound // a table, or the name of another key: well-formed, but of use to no setting
)

// Assignment is one `key = value`.
type Assignment struct {
	Key  string // such as "hitpoints" or "server.port"
	Kind Kind
	Text string // a number in decimal, "true", "false", or a string without its quotes and escapes
	Line int    // counted from 1

	place span   // of the value in the file
	typed string // what stands between the quotes of a string
}

// span is a part of a text, in bytes. It is empty for a value that is no plain literal.
type span struct{ start, end int }

// Path returns a string as a path with slashes. As on Windows, a backslash is a separator, even in "pics\tank.bmp".
// Only a path that has slashes too can hold an escape, such as "pics/caf\233.bmp".
func (a Assignment) Path() string {
	path := a.Text
	if a.typed != "" && (!strings.Contains(a.typed, "/") || strings.ContainsFunc(path, unicode.IsControl)) {
		path = withBackslashes(a.typed)
	}
	return strings.ReplaceAll(path, `\`, "/")
}

// Int returns the value as a whole number. Like Lua, it accepts one in quotes.
func (a Assignment) Int() (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(a.Text))
	if err != nil {
		return 0, fmt.Errorf("line %d: %s must be a whole number, not %q", a.Line, a.Key, a.Text)
	}
	return n, nil
}

// Parse returns a file's assignments in order. A key may come twice, and then the later one counts.
func Parse(r io.Reader) ([]Assignment, error) {
	text, err := ReadText(r)
	if err != nil {
		return nil, err
	}
	text = asLua(text)
	statements, err := parse.Parse(bytes.NewReader(text), "")
	if err != nil {
		return nil, describe(err, text)
	}
	assignments := make([]Assignment, len(statements))
	for i, statement := range statements {
		if assignments[i], err = assignmentOf(statement); err != nil {
			return nil, fmt.Errorf("line %d: %w", statement.Line(), err)
		}
	}
	for i, place := range findValues(text) {
		a := &assignments[i]
		if a.place = place; a.Kind == String && place.end > place.start && text[place.start] != '[' {
			a.typed = string(text[place.start+1 : place.end-1])
		}
		if hasStrayBackslash(a.typed) {
			a.Text = withBackslashes(a.typed)
		}
	}
	return assignments, nil
}

// findValues returns where each value lies in a text that holds nothing but assignments.
func findValues(text []byte) (places []span) {
	scanner, lexer, lines := parse.NewScanner(bytes.NewReader(text), ""), &parse.Lexer{}, lineStarts(text)
	depth, start, inValue := 0, -1, false
	for {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF {
			return places
		}
		if inValue && start < 0 {
			start = lines[token.Pos.Line-1] + token.Pos.Column - 1
		}
		switch token.Type {
		case '{':
			depth++
		case '}':
			depth--
		case '=':
			if depth == 0 {
				places, start, inValue = append(places, span{}), -1, true
				continue
			}
		case '-':
			continue
		case '(':
		default:
			if inValue {
				places[len(places)-1] = span{start, lines[scanner.Pos.Line-1] + scanner.Pos.Column}
			}
		}
		inValue = false
	}
}

// describe rewords an error of the Lua parser, which would take the key after an empty value for that value.
func describe(err error, text []byte) error {
	var syntax *parse.Error
	if !errors.As(err, &syntax) {
		return err
	}
	if empty := regexp.MustCompile(`(?m)^[ \t]*([\w.]+)[ \t]*=\s*(--.*\s*)*^[ \t]*[\w.]+[ \t]*=`).FindSubmatchIndex(text); empty != nil {
		return fmt.Errorf("line %d: %.40s has no value", len(lineStarts(text[:empty[2]])), text[empty[2]:empty[3]])
	}
	if syntax.Pos.Line == parse.EOF {
		return fmt.Errorf("line %d: %s at the end of the file", len(lineStarts(bytes.TrimSpace(text))), syntax.Message)
	}
	line := syntax.Pos.Line
	if syntax.Pos.Column == 0 { // the scanner has just passed the end of the faulty line
		line--
	}
	return fmt.Errorf("line %d: %s near %.40q", line, syntax.Message, syntax.Token)
}

func assignmentOf(statement ast.Stmt) (Assignment, error) {
	assign, ok := statement.(*ast.AssignStmt)
	if !ok || len(assign.Lhs) != 1 || len(assign.Rhs) != 1 {
		return Assignment{}, errors.New("expected key = value")
	}
	key, ok := pathOf(assign.Lhs[0])
	if !ok {
		return Assignment{}, errors.New("expected a key before =")
	}
	kind, text, ok := valueOf(assign.Rhs[0])
	if !ok {
		return Assignment{}, fmt.Errorf("the value of %s must be a number, true, false or text in quotes", key)
	}
	return Assignment{Key: key, Kind: kind, Text: text, Line: statement.Line()}, nil
}

// pathOf spells a name such as a, a.b or a[1].
func pathOf(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.IdentExpr:
		return expr.Value, true
	case *ast.AttrGetExpr:
		const maxLength = 255
		parent, ok := pathOf(expr.Object)
		if !ok || len(parent) > maxLength {
			return "", false
		}
		switch key := expr.Key.(type) {
		case *ast.StringExpr:
			return parent + "." + key.Value, true
		case *ast.NumberExpr:
			return parent + "[" + key.Value + "]", true
		}
	}
	return "", false
}

func valueOf(expr ast.Expr) (kind Kind, text string, ok bool) {
	switch expr := expr.(type) {
	case *ast.TrueExpr:
		return Bool, "true", true
	case *ast.FalseExpr:
		return Bool, "false", true
	case *ast.IdentExpr:
		if word := strings.ToLower(expr.Value); word == "true" || word == "false" {
			return Bool, word, true
		}
	case *ast.StringExpr:
		return String, expr.Value, true
	case *ast.NumberExpr:
		return Number, decimal(expr.Value), true
	case *ast.UnaryMinusOpExpr:
		if number, ok := expr.Expr.(*ast.NumberExpr); ok {
			return Number, "-" + decimal(number.Value), true
		}
	case *ast.TableExpr:
		return Compound, "{...}", true
	}
	text, ok = pathOf(expr)
	return Compound, text, ok
}

// decimal spells a Lua number plainly, so that 0x10, 016 and 16.0 all give 16.
func decimal(number string) string {
	if f, err := strconv.ParseFloat(number, 64); err == nil {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	if n, err := strconv.ParseInt(number, 0, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	return number
}
