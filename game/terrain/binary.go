package terrain

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// readPart fills buffer with the named part of a file.
func readPart(r io.Reader, buffer []byte, part string) error {
	_, err := io.ReadFull(r, buffer)
	return partError(err, part)
}

// partError says in which part a file ended early. It passes other errors through.
func partError(err error, part string) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the file is cut short in its %s", part)
	}
	return err
}

// fieldText returns a fixed-size text field up to its first NUL. Real files keep leftover memory after that.
func fieldText(field []byte) string {
	text, _, _ := bytes.Cut(field, []byte{0})
	return string(text)
}

// setFieldText stores text in a zeroed field, leaving room for the NUL that NetPanzer looks for.
func setFieldText(field []byte, text, name string) error {
	if len(text) >= len(field) {
		return fmt.Errorf("the %s has %d bytes; the limit is %d", name, len(text), len(field)-1)
	}
	if strings.ContainsRune(text, 0) {
		return fmt.Errorf("the %s holds a NUL character", name)
	}
	copy(field, text)
	return nil
}
