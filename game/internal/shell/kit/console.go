package kit

import (
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	consoleMargin = 6
	consolePitch  = 12
)

// Console is the console that hangs from the top of the screen. It keeps its transcript and history while it is closed.
type Console struct {
	*Panel
	Prompt     *prompt.Prompt
	transcript ui.Canvas
	field      ui.InputField
	past       ui.History
	scrolled   int // rows back from the newest
}

// NewConsole returns a closed console for a prompt.
func NewConsole(env *Env, commands *prompt.Prompt) *Console {
	c := &Console{Panel: &Panel{Env: env}, Prompt: commands}
	c.transcript = ui.Canvas{Paint: c.paint, OnMouse: c.wheel}
	c.field.OnKey = c.key
	return c
}

// Open lays the console over the current screen.
func (c *Console) Open() {
	c.Panel = NewPanel(c.Env, c.Env.CurrentTheme(), &ui.View{
		Name: "console", Place: c.place, OnEnter: c.enter, OnEsc: c.Env.Nodes.CloseOverlay,
	})
	c.View.Add(&c.transcript, &c.field)
	c.View.Focus(&c.field)
	c.Env.Nodes.Overlay(c)
}

func (c *Console) place(screen image.Point) image.Rectangle {
	bounds := ui.Rect(0, 0, screen.X, screen.Y/2)
	c.transcript.Rect = bounds
	c.field.Rect = ui.Rect(consoleMargin, bounds.Max.Y-consoleMargin-ControlHeight, screen.X-2*consoleMargin, ControlHeight)
	return bounds
}

func (c *Console) rows() int { return (c.field.Rect.Min.Y - consoleMargin) / consolePitch }

func (c *Console) enter() {
	line := strings.TrimSpace(c.field.Text())
	c.field.SetText("")
	c.past.Add(line)
	c.scrolled = 0
	if line != "" {
		c.Prompt.Enter(line)
	}
}

func (c *Console) key(event input.KeyEvent) (taken bool) {
	switch event.Key {
	case c.Env.Settings.Keys.Console:
		if !event.Repeat {
			c.Env.Nodes.CloseOverlay()
		}
	case input.KeyTab:
		c.field.SetText(c.Prompt.Complete(c.field.Text()))
	case input.KeyPageUp:
		c.scrolled += c.rows() - 1
	case input.KeyPageDown:
		c.scrolled -= c.rows() - 1
	default:
		return c.past.Recall(&c.field, event.Key)
	}
	return true
}

func (c *Console) wheel(event input.MouseEvent) {
	const rowsPerNotch = 3
	c.scrolled += rowsPerNotch * event.Wheel
}

// Mouse keeps the keyboard in the field, wherever the user clicks.
func (c *Console) Mouse(event input.MouseEvent) {
	c.Panel.Mouse(event)
	c.View.Focus(&c.field)
}

func (c *Console) paint(dst *gfx.Surface, _ ui.State) {
	theme := c.Desktop.Theme
	dst.Fill(theme.Colors.Black)
	dst.FillRect(ui.Rect(0, dst.Height()-2, dst.Width(), 2), theme.Colors.Red)

	at := image.Pt(consoleMargin, c.field.Rect.Min.Y-consoleMargin/2)
	for _, row := range c.visibleRows(dst.Width() - 2*consoleMargin) {
		ink := theme.Colors.White
		if strings.HasPrefix(row, "> ") {
			ink = theme.Colors.Yellow
		}
		at.Y -= consolePitch
		theme.Font.Draw(dst, at, row, ink)
	}
}

// visibleRows wraps as much of the transcript as is in sight, and returns it from the bottom up.
func (c *Console) visibleRows(width int) (rows []string) {
	c.scrolled = max(c.scrolled, 0)
	for _, line := range slices.Backward(c.Prompt.Transcript()) {
		if len(rows) >= c.scrolled+c.rows() {
			break
		}
		wrapped := c.Desktop.Theme.Font.Wrap(line, width)
		slices.Reverse(wrapped)
		rows = append(rows, wrapped...)
	}
	c.scrolled = min(c.scrolled, max(len(rows)-c.rows(), 0))
	return rows[c.scrolled:min(c.scrolled+c.rows(), len(rows))]
}
