package keyfile

import (
	"bytes"
	"slices"

	"github.com/yuin/gopher-lua/parse"
)

// Update returns file with key set to literal, which is a number, true, false or the result of Quote.
// The value that counts is replaced where it stands, and a new key goes on a new last line.
// Comments, order and line ends stay as they are; a byte order mark is dropped.
func Update(file []byte, key, literal string) ([]byte, error) {
	text, err := ReadText(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	assignments, err := Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	for i, assignment := range slices.Backward(assignments) {
		if assignment.Key != key {
			continue
		}
		if start, end, ok := findValue(text, i); ok && assignment.Kind != Compound {
			return slices.Concat(text[:start], []byte(literal), text[end:]), nil
		}
		break
	}
	return appendLine(text, key+" = "+literal), nil
}

// findValue returns where the value of the nth assignment lies in a text that Parse accepts.
func findValue(text []byte, n int) (start, end int, ok bool) {
	scanner, lexer := parse.NewScanner(bytes.NewReader(text), ""), &parse.Lexer{}
	for depth := 0; n >= 0; {
		token, err := scanner.Scan(lexer)
		switch {
		case err != nil || token.Type == parse.EOF:
			return 0, 0, false
		case token.Type == '{':
			depth++
		case token.Type == '}':
			depth--
		case token.Type == '=' && depth == 0:
			n--
		}
	}
	first, err := scanner.Scan(lexer)
	last := first
	if first.Type == '-' {
		last, err = scanner.Scan(lexer)
	}
	if err != nil || last.Type == '(' {
		return 0, 0, false
	}
	lines := lineStarts(text)
	return lines[first.Pos.Line-1] + first.Pos.Column - 1, lines[scanner.Pos.Line-1] + scanner.Pos.Column, true
}

func appendLine(text []byte, line string) []byte {
	lineEnd := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, lineEnd...)
	}
	return append(text, line+lineEnd...)
}
