package keyfile

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// Update returns file with key set to literal, which is a number, true, false or the result of Quote.
// The value that counts is replaced where it stands, and a new key goes on a new last line.
// Comments, order and line ends stay as ReadText gives them.
func Update(file []byte, key, literal string) ([]byte, error) {
	text, err := ReadText(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	assignments, err := Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	for _, assignment := range slices.Backward(assignments) {
		if assignment.Key != key {
			continue
		}
		if start, end := assignment.place.start, assignment.place.end; end > start && assignment.Kind != Compound {
			for !utf8.RuneStart(text[start]) { // the rest of curly quotes
				start--
			}
			for end < len(text) && !utf8.RuneStart(text[end]) {
				end++
			}
			return slices.Concat(text[:start], []byte(literal), text[end:]), nil
		}
		break
	}
	return appendLine(text, key+" = "+literal), nil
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
