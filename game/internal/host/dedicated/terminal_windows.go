package dedicated

import "golang.org/x/sys/windows"

// inForeground reports whether this process may use a terminal. Windows has no background jobs that may not.
func inForeground(int) bool { return true }

// obeysEscapes asks a console to take the codes that move the cursor, which it would otherwise print.
func obeysEscapes(screen int) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	var mode uint32
	console := windows.Handle(screen)
	return windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|wanted) == nil
}
