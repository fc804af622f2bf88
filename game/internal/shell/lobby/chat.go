package lobby

import (
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx/input"
)

// Chat is what is said in a lobby, above the line in which the user types.
type Chat struct {
	client *client.Client
	theme  *ui.Theme
	lines  ui.List
	field  ui.InputField
	past   ui.History
}

// AddChat fills an area of a panel with a client's chat, and gives it the keyboard.
func AddChat(panel *kit.Panel, area image.Rectangle, player *client.Client) *Chat {
	c := &Chat{client: player, theme: panel.View.Theme()}
	f := panel.Form(area, 32)
	c.lines.Rect = f.Take(area.Dy() - kit.RowPitch)
	f.View.Add(&c.lines)
	c.field = ui.InputField{Rect: f.Row("Say"), MaxLength: wire.MaxChat, OnKey: c.key}
	f.View.Add(&c.field)
	f.View.Focus(&c.field)
	return c
}

func (c *Chat) key(event input.KeyEvent) (taken bool) {
	if event.Key != input.KeyEnter {
		return c.past.Recall(&c.field, event.Key)
	}
	line := strings.TrimSpace(c.field.Text())
	c.field.SetText("")
	c.past.Add(line)
	if line != "" {
		c.client.Say(wire.ToAll, line)
	}
	return true
}

// AfterTick takes in what the client has heard.
func (c *Chat) AfterTick() {
	w := c.client.World
	for _, event := range w.Events {
		speaker := w.Player(event.Player)
		switch {
		case event.Kind == world.Said && speaker != nil && event.Scope != wire.FromServer:
			c.add(speaker.Name+": "+event.Text, false)
		case event.Kind == world.Said:
			c.Notice(event.Text)
		case event.Kind == world.PlayerAlert && event.Alert == wire.AlertJoined:
			c.Notice(event.Text + " has joined.")
		case event.Kind == world.PlayerAlert:
			c.Notice(event.Text + " has left.")
		}
	}
}

// Notice adds a line that no player has said.
func (c *Chat) Notice(text string) { c.add(text, true) }

func (c *Chat) add(text string, faint bool) {
	const rowsKept, margins = 200, 24
	rows := c.lines.Rows
	for _, line := range c.theme.Font.Wrap(text, c.lines.Rect.Dx()-margins) {
		rows = append(rows, ui.Row{Cells: []string{line}, Faint: faint})
	}
	c.lines.Rows = rows[max(len(rows)-rowsKept, 0):]
	c.lines.Reveal(len(c.lines.Rows) - 1)
}
