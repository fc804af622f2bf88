package dedicated

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/outlet"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// request is work for the server's console, which only the goroutine that steps the server may touch.
type request func(*console.Console)

// Operator is whoever is at the server's standard input: a person at a terminal, a pipe, or nobody.
type Operator struct {
	// Logs is where the server's log should go, so that it does not run into the line being typed.
	Logs io.Writer

	in       io.Reader
	answers  *outlet.Outlet
	caller   console.Caller
	requests chan request
	terminal *term.Terminal // nil unless a person can edit lines
	restore  func()
}

// NewOperator takes over the standard streams. Close gives a terminal back as it was.
func NewOperator(in io.Reader, out, logs io.Writer) *Operator {
	o := &Operator{in: in, Logs: logs, requests: make(chan request), restore: func() {}}
	answers := out
	if keyboard, ok := terminalOf(in); ok && !inForeground(keyboard) {
		o.in = strings.NewReader("") // reading would stop the process
	} else if screen, toScreen := terminalOf(out); ok && toScreen {
		if o.startEditing(keyboard, screen, out.(*os.File)) {
			answers = o.terminal
		}
	}
	o.answers = outlet.New(answers)
	o.caller = console.Caller{Slot: rules.Nobody, Print: func(line string) { fmt.Fprintln(o.answers, line) }}
	return o
}

// Close ends the editing of lines.
func (o *Operator) Close() {
	o.answers.Close()
	o.restore()
}

func terminalOf(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func (o *Operator) startEditing(keyboard, screen int, out *os.File) bool {
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return false
	}
	obeying := colorable.NewColorable(out) // carries out the codes that a console on Windows would print
	o.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{o.in, obeying}, "panzer8> ")
	if width, height, err := term.GetSize(screen); err == nil && width > 0 {
		_ = o.terminal.SetSize(width, height) // it can only fail to repaint, and nothing is painted yet
	}
	if _, onScreen := terminalOf(o.Logs); onScreen {
		o.Logs = o.terminal // which keeps the line being typed below the log
	}
	o.restore = func() {
		_ = term.Restore(keyboard, cooked) // fails only if the terminal is gone
		fmt.Fprintln(out)
	}
	return true
}

// read passes lines on until the input ends. On a terminal, Ctrl+C and Ctrl+D quit.
func (o *Operator) read(ctx context.Context, quit func()) {
	run := func(line string) { o.ask(ctx, func(c *console.Console) { runLine(c, o.caller, line) }) }
	if o.terminal == nil {
		o.readLines(run)
		return
	}
	o.terminal.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		head := o.complete(ctx, line[:cursor])
		return head + line[cursor:], len(head), true
	}
	for {
		line, err := o.terminal.ReadLine()
		if errors.Is(err, io.EOF) {
			quit()
		}
		if err != nil {
			return
		}
		run(line)
	}
}

// readLines reads a pipe or a file. It skips a line too long to be a command, where a bufio.Scanner would give up for good.
func (o *Operator) readLines(run func(line string)) {
	const longest = 4096
	lines, skipping := bufio.NewReaderSize(o.in, longest), false
	for {
		line, unfinished, err := lines.ReadLine()
		switch {
		case err != nil:
			return
		case skipping:
		case unfinished:
			o.caller.Printf("line skipped: it is longer than %d bytes", longest)
		default:
			run(string(line))
		}
		skipping = unfinished
	}
}

func (o *Operator) complete(ctx context.Context, line string) string {
	o.ask(ctx, func(c *console.Console) {
		var options []string
		line, options = c.Complete(line)
		o.caller.PrintList(options)
	})
	return world.Printable(line)
}

// ask has a request done, and waits for it.
func (o *Operator) ask(ctx context.Context, do request) {
	done := make(chan struct{})
	select {
	case o.requests <- func(c *console.Console) { do(c); close(done) }:
		<-done
	case <-ctx.Done():
	}
}

func runLine(c *console.Console, caller console.Caller, line string) {
	if err := c.Run(caller, line); err != nil {
		caller.Print(err.Error())
	}
}
