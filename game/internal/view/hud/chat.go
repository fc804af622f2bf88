package hud

import (
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const chatLineHeight = 16

// chat is the line in which the player types.
type chat struct {
	hud    *HUD
	view   *ui.View
	prompt ui.Label
	field  ui.InputField
	scope  wire.Scope
	past   ui.History
}

func (h *HUD) newChat() *chat {
	const width, promptWidth = 616, 88
	c := &chat{hud: h}
	c.prompt = ui.Label{Rect: ui.Rect(4, 0, promptWidth-4, chatLineHeight)}
	c.field = ui.InputField{Rect: image.Rect(promptWidth, 0, width, chatLineHeight), MaxLength: wire.MaxChat, OnKey: c.key}
	c.view = h.desktop.Add(&ui.View{
		Name: "chat", Keyboard: true, OnEnter: c.send,
		Place: func(image.Point) image.Rectangle {
			top, _ := h.messages.room()
			return ui.Rect(0, top, width, chatLineHeight)
		},
	})
	c.view.OnEsc = c.view.Hide
	darken := func(dst *gfx.Surface, _ ui.State) { dst.LookupRect(dst.Bounds(), h.theme.Tables.DarkGray) }
	c.view.Add(&ui.Canvas{Rect: everywhere(), Paint: darken}, &c.prompt, &c.field)
	return c
}

func (c *chat) open(scope wire.Scope) {
	c.scope = scope
	c.prompt.Text, c.prompt.Color = "To all:", c.hud.theme.Colors.White
	if scope == wire.ToAllies {
		c.prompt.Text, c.prompt.Color = "To allies:", c.hud.theme.Colors.Yellow
	}
	c.field.SetText("")
	c.past.Add("")
	c.view.Show()
	c.view.Focus(&c.field)
}

func (c *chat) send() {
	line := strings.TrimSpace(c.field.Text())
	c.view.Hide()
	c.past.Add(line)
	switch config := c.hud.config; {
	case line == "":
	case strings.HasPrefix(line, "/") && config.Command != nil:
		config.Command(line)
	default:
		config.Client.Say(c.scope, line)
	}
}

func (c *chat) key(event input.KeyEvent) (taken bool) {
	if event.Key == input.KeyTab {
		c.offerServerCommand()
		return true
	}
	return c.past.Recall(&c.field, event.Key)
}

// offerServerCommand steps through the beginnings of the usual server commands. It leaves other text alone.
func (c *chat) offerServerCommand() {
	const prefix = "/server "
	commands := []string{
		"listplayers", "listmaps", "listcommands", "help ", "adminlogin ", "map ", "kick ", "say ", "countdown ",
		"baselimit ", "unitspawnlist ", "unitprofiles ", "gamepass ",
	}
	typed := c.field.Text()
	current := slices.Index(commands, strings.TrimPrefix(typed, prefix))
	if current >= 0 || strings.HasPrefix(prefix, typed) {
		c.field.SetText(prefix + commands[(current+1)%len(commands)])
	}
}
