package ui

import "github.com/panzer8/panzer8/gfx/input"

const historyLength = 100

// History is the lines that were entered in a field, for Up and Down to bring back.
type History struct {
	lines []string
	back  int    // how many lines back the field is
	draft string // what it held before the first step back
}

// Add keeps a line, unless it is empty or repeats the last, and starts browsing from the end again.
func (h *History) Add(line string) {
	h.back = 0
	if line != "" && (len(h.lines) == 0 || h.lines[len(h.lines)-1] != line) {
		h.lines = append(h.lines[max(len(h.lines)-historyLength+1, 0):], line)
	}
}

// Recall puts an earlier or later line into field if key is Up or Down, and reports whether it was.
func (h *History) Recall(field *InputField, key input.Key) bool {
	if h.back == 0 {
		h.draft = field.Text()
	}
	switch key {
	case input.KeyUp:
		h.back = min(h.back+1, len(h.lines))
	case input.KeyDown:
		h.back = max(h.back-1, 0)
	default:
		return false
	}
	if h.back == 0 {
		field.SetText(h.draft)
	} else {
		field.SetText(h.lines[len(h.lines)-h.back])
	}
	return true
}
