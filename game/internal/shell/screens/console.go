package screens

import (
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/prompt"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const (
	dropDownMargin = 6
	dropDownPitch  = 12
)

// dropDown is the console that hangs from the top of the screen. It keeps its transcript and history while it is closed.
type dropDown struct {
	*panel
	prompt     *prompt.Prompt
	transcript ui.Canvas
	field      ui.InputField
	past       ui.History
	scrolled   int // rows back from the newest
}

func (env *Env) newDropDown(commands *prompt.Prompt) *dropDown {
	d := &dropDown{panel: &panel{env: env}, prompt: commands}
	d.transcript = ui.Canvas{Paint: d.paint, OnMouse: d.wheel}
	d.field.OnKey = d.key
	return d
}

// open returns the console, ready to be laid over the current screen.
func (d *dropDown) open() node.Node {
	d.panel = d.env.newPanel(d.env.CurrentTheme(), &ui.View{
		Name: "console", Place: d.place, OnEnter: d.enter, OnEsc: d.env.Nodes.CloseOverlay,
	})
	d.view.Add(&d.transcript, &d.field)
	d.view.Focus(&d.field)
	return d
}

func (d *dropDown) place(screen image.Point) image.Rectangle {
	bounds := ui.Rect(0, 0, screen.X, screen.Y/2)
	d.transcript.Rect = bounds
	d.field.Rect = ui.Rect(dropDownMargin, bounds.Max.Y-dropDownMargin-controlHeight, screen.X-2*dropDownMargin, controlHeight)
	return bounds
}

func (d *dropDown) rows() int { return (d.field.Rect.Min.Y - dropDownMargin) / dropDownPitch }

func (d *dropDown) enter() {
	line := strings.TrimSpace(d.field.Text())
	d.field.SetText("")
	d.past.Add(line)
	d.scrolled = 0
	if line != "" {
		d.prompt.Enter(line)
	}
}

func (d *dropDown) key(event input.KeyEvent) (taken bool) {
	switch event.Key {
	case d.env.Settings.Keys.Console:
		if !event.Repeat {
			d.env.Nodes.CloseOverlay()
		}
	case input.KeyTab:
		d.field.SetText(d.prompt.Complete(d.field.Text()))
	case input.KeyPageUp:
		d.scrolled += d.rows() - 1
	case input.KeyPageDown:
		d.scrolled -= d.rows() - 1
	default:
		return d.past.Recall(&d.field, event.Key)
	}
	return true
}

func (d *dropDown) wheel(event input.MouseEvent) {
	const rowsPerNotch = 3
	d.scrolled += rowsPerNotch * event.Wheel
}

// Mouse keeps the keyboard in the field, wherever the user clicks.
func (d *dropDown) Mouse(event input.MouseEvent) {
	d.panel.Mouse(event)
	d.view.Focus(&d.field)
}

func (d *dropDown) paint(dst *gfx.Surface, _ ui.State) {
	theme := d.desktop.Theme
	dst.Fill(theme.Colors.Black)
	dst.FillRect(ui.Rect(0, dst.Height()-2, dst.Width(), 2), theme.Colors.Red)

	at := image.Pt(dropDownMargin, d.field.Rect.Min.Y-dropDownMargin/2)
	for _, row := range d.visibleRows(dst.Width() - 2*dropDownMargin) {
		ink := theme.Colors.White
		if strings.HasPrefix(row, "> ") {
			ink = theme.Colors.Yellow
		}
		at.Y -= dropDownPitch
		theme.Font.Draw(dst, at, row, ink)
	}
}

// visibleRows wraps as much of the transcript as is in sight, and returns it from the bottom up.
func (d *dropDown) visibleRows(width int) (rows []string) {
	d.scrolled = max(d.scrolled, 0)
	for _, line := range slices.Backward(d.prompt.Transcript()) {
		if len(rows) >= d.scrolled+d.rows() {
			break
		}
		wrapped := d.desktop.Theme.Font.Wrap(line, width)
		slices.Reverse(wrapped)
		rows = append(rows, wrapped...)
	}
	d.scrolled = min(d.scrolled, max(len(rows)-d.rows(), 0))
	return rows[d.scrolled:min(d.scrolled+d.rows(), len(rows))]
}
