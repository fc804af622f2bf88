package main

import (
	"context"
	"errors"
	"io"
	"strings"
)

// messageBox shows text, and waits until the user has seen it.
type messageBox func(text string, failure bool)

// errNeedsConsole refuses what would otherwise run unseen, with no way to stop it.
var errNeedsConsole = errors.New("a server or a bot needs a console, and panzer8.exe has none: run panzer8.com with the same flags")

// runWithoutConsole is run for a program that a double click has started. Its error, or else its answer to a flag such
// as --version, appears in a box.
func runWithoutConsole(ctx context.Context, args []string, out io.Writer, show messageBox) (exitCode int) {
	answer := &fallback{first: out}
	err := start(ctx, args, streams{in: strings.NewReader(""), out: answer, err: io.Discard, unseen: true}, io.Discard)
	if err != nil {
		show(err.Error(), true)
	} else if answer.kept.Len() > 0 {
		show(answer.kept.String(), false)
	}
	return exitCodeOf(err)
}

// fallback keeps what its first choice does not take. Standard output works if the user has redirected it.
type fallback struct {
	first io.Writer
	kept  strings.Builder
}

func (f *fallback) Write(text []byte) (int, error) {
	if n, err := f.first.Write(text); err == nil {
		return n, nil
	}
	return f.kept.Write(text)
}
